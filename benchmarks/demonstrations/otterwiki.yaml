# Model-labelled. README.md names the application.
application: otterwiki
demonstrations:
- name: '1'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: type, target: First and Lastname, value: Alexandra Morgan}
  - {action: click, target: Update Name}
  goals:
  - Update my name to "Alexandra Morgan".
  - I'd like to appear as Alexandra Morgan
  - In Settings, enter Alexandra Morgan and click Update Name.
  near_goals:
  - Change the site name to "Alexandra Morgan".
  - Add a user called Alexandra Morgan
- name: '2'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Application Preferences}
  - {action: type, target: Site Name, value: Plot Diary}
  - {action: click, target: Save}
  goals:
  - Change the site name to "Plot Diary".
  - Rename this wiki Plot Diary
  - 'wiki title: Plot Diary'
  near_goals:
  - Change the site description to "Plot Diary".
  - Create a page called Plot Diary
- name: '3'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Application Preferences}
  - {action: type, target: Site Description, value: Notes from the allotment}
  - {action: click, target: Save}
  goals:
  - Set the site description to "Notes from the allotment".
  - The wiki's meta description should be Notes from the allotment
  - Under Application Preferences, describe the site as 'Notes from the allotment'.
  near_goals:
  - Set the site name to "Notes from the allotment".
  - The wiki's meta description should be Notes from the garden
- name: '6'
  kind: visit
  steps:
  - {action: click, target: Pruning Apple Trees}
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: History}
  goals:
  - Open the history of Pruning Apple Trees.
  - Show past versions of the apple pruning page
  - revisions of the apple tree article
  near_goals:
  - Open the history of When to Plant Garlic.
  - Revert the apple pruning page to its previous version
- name: '7'
  kind: visit
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Changelog}
  goals:
  - Open the changelog.
  - Show the latest edits across the wiki
  - I want to catch up, bring up the log of all changes.
  near_goals:
  - Add the changelog to the sidebar.
  - Show the index of all pages
- name: '8'
  kind: visit
  steps:
  - {action: type, target: Search, value: compost}
  - {action: press, target: Search, value: Enter}
  goals:
  - Search for "compost".
  - Find pages that mention compost
  - 'wiki search: compost'
  near_goals:
  - Create a page named "compost".
  - Find pages that mention garlic
- name: '11'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Application Preferences}
  - {action: select, target: Robot Crawlers, value: Disallow}
  - {action: click, target: Save Preferences}
  goals:
  - Set Robot Crawlers to Disallow.
  - Tell search engines not to crawl the wiki
  - We don't want to show up on Google, so disallow robots.
  near_goals:
  - Set Robot Crawlers to Allow.
  - Stop anonymous visitors from reading the wiki
- name: '12'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Application Preferences}
  - {action: check, target: Open external links in a new tab., value: 'on'}
  - {action: click, target: Save Preferences}
  goals:
  - Turn on "Open external links in a new tab".
  - Links to other sites should open in their own tab
  - external links -> new tab
  near_goals:
  - Links to other sites should open in the same tab
  - Open links to wiki pages in a new tab.
- name: '13'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Application Preferences}
  - {action: type, target: Custom Home Page, value: News}
  - {action: check, target: Hide the logo of An Otter Wiki in the sidebar., value: 'on'}
  - {action: click, target: Save Preferences}
  goals:
  - Set the custom home page to "News" and hide the Otter Wiki logo in the sidebar.
  - Make News the landing page and get rid of the otter logo
  - 'app preferences: hide logo, home page News'
  near_goals:
  - Set the custom 404 page to "News" and hide the Otter Wiki logo in the sidebar.
  - Make News the landing page
- name: '14'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Sidebar Preferences}
  - {action: check, target: Changelog, value: 'on'}
  - {action: click, target: Save Preferences}
  goals:
  - Turn on the Changelog shortcut in the sidebar.
  - I'd like the sidebar to link to the changelog
  - In Sidebar Preferences tick Changelog and save.
  near_goals:
  - Open the changelog.
  - Take the changelog link out of the sidebar
- name: '15'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Sidebar Preferences}
  - {action: check, target: Create Page, value: 'off'}
  - {action: click, target: Save Preferences}
  goals:
  - Turn off the Create Page shortcut in the sidebar.
  - Take the create page link out of the side menu
  - The sidebar is cluttered, hide "Create Page".
  near_goals:
  - Turn off the Home shortcut in the sidebar.
  - Stop users from creating pages
- name: '16'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Sidebar Preferences}
  - {action: type, target: Maximal depth of pages and directories listed., value: '2'}
  - {action: click, target: Save Preferences}
  goals:
  - Set the maximal depth of the sidebar's page index to 2.
  - Only list pages 2 levels deep in the sidebar
  - sidebar tree max depth 2
  near_goals:
  - Only list pages 3 levels deep in the sidebar
  - Hide the sidebar's page index.
- name: '17'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Content and Editing}
  - {action: select, target: Commit message, value: Optional (empty commit messages are allowed)}
  - {action: type, target: Default commit message, value: Routine update}
  - {action: click, target: Save Preferences}
  goals:
  - Make commit messages optional, with the default commit message "Routine update".
  - Let editors leave the commit message empty and fall back on Routine update
  - 'commit messages: optional, default ''Routine update'''
  near_goals:
  - Disable commit messages, with the default commit message "Routine update".
  - Let editors leave the commit message empty
- name: '18'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Content and Editing}
  - {action: check, target: Treat underscore as space for titles., value: 'on'}
  - {action: click, target: Save Preferences}
  goals:
  - Turn on "Treat underscore as space for titles".
  - Page titles should show spaces in place of underscores
  - In the editing preferences, enable underscores as spaces.
  near_goals:
  - Turn on "Retain page name case".
  - Stop showing underscores in titles as spaces
- name: '19'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Permissions and Registration}
  - {action: select, target: Read Access, value: Registered}
  - {action: select, target: Write Access, value: Admin}
  - {action: click, target: Save Preferences}
  goals:
  - Set Read Access to Registered and Write Access to Admin.
  - Only registered users may read the wiki, and only admins may edit
  - 'lock it down: write = admin, read = registered'
  near_goals:
  - Set Read Access to Admin and Write Access to Registered.
  - Only admins may edit, but anybody may read
- name: '20'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Permissions and Registration}
  - {action: check, target: Disable registration, value: 'on'}
  - {action: click, target: Save Preferences}
  goals:
  - Disable registration.
  - Don't let anyone else sign up
  - Bots keep making accounts; close sign-ups.
  near_goals:
  - Open up registration.
  - Make sign-ups confirm their email
- name: '21'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Permissions and Registration}
  - {action: check, target: Auto approve of new registered users, value: 'off'}
  - {action: check, target: Notify admins on new user registration, value: 'on'}
  - {action: click, target: Save Preferences}
  goals:
  - Turn off auto approval of new users and notify admins on new registrations.
  - New sign-ups should wait for approval, and admins should be told about each
  - 'registration: auto approve off, admin notification on'
  near_goals:
  - Turn off auto approval of new users.
  - New sign-ups should wait for approval, and be told when they get it
- name: '22'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Permissions and Registration}
  - {action: select, target: Attachment management / Upload, value: Approved}
  - {action: click, target: Save Preferences}
  goals:
  - Set Attachment management / Upload to Approved.
  - Only approved users should be able to upload files
  - restrict attachments to approved accounts
  near_goals:
  - Set Write Access to Approved.
  - Only admins should be able to upload files
