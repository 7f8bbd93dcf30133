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
  - Change my first and last name to Alexandra Morgan.
  - Set the name on my account to 'Alexandra Morgan'.
  - I use my full name now, so rename me "Alexandra Morgan".
  near_goals:
  - Change the site name to "Alexandra Morgan".
  - Add a user called Alexandra Morgan
  - Change my first and last name to Alexander Morgan.
  - Set the name of the site to 'Alexandra Morgan'.
  - I use my full name now, so rename me "Alexandra Morgan" and change my password.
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
  - Set Site Name to Plot Diary in the application preferences.
  - Rename the wiki to 'Plot Diary'.
  - From now on this site should be called "Plot Diary".
  near_goals:
  - Change the site description to "Plot Diary".
  - Create a page called Plot Diary
  - Set Site Description to Plot Diary in the application preferences.
  - Rename the wiki to 'Plot Journal'.
  - From now on the home page should be called "Plot Diary".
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
  - Save 'Notes from the allotment' as the Site Description.
  - The wiki's meta description should read "Notes from the allotment".
  - Describe the site as Notes from the allotment.
  near_goals:
  - Set the site name to "Notes from the allotment".
  - The wiki's meta description should be Notes from the garden
  - Save 'Notes from the allotment' as the Site Name.
  - The wiki's meta description should read "News from the allotment".
  - Describe the site as Notes from the allotment and disallow crawlers.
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
  - Show the History of the page Pruning Apple Trees.
  - I want to see past revisions of the apple pruning page.
  - Bring up the edit history for "Pruning Apple Trees".
  near_goals:
  - Open the history of When to Plant Garlic.
  - Revert the apple pruning page to its previous version
  - Show the source of the page Pruning Apple Trees.
  - I want to see past revisions of the garlic planting page.
  - Bring up the editor for "Pruning Apple Trees".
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
  - Run a search for compost.
  - Find the pages that mention 'compost'.
  - Look up "compost" in the wiki.
  near_goals:
  - Create a page named "compost".
  - Find pages that mention garlic
  - Run a search for mulch.
  - Delete the pages that mention 'compost'.
  - Create a page "compost" in the wiki.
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
  - Choose Disallow for the Robot Crawlers preference.
  - Tell robots not to crawl this wiki.
  - The notes are private, so disallow search engine crawlers.
  near_goals:
  - Set Robot Crawlers to Allow.
  - Stop anonymous visitors from reading the wiki
  - Choose Allow for the Robot Crawlers preference.
  - Tell robots not to crawl this wiki, and disable registration.
  - The notes are private, so disallow anonymous readers.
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
  - Enable the preference to open external links in a new tab.
  - Links to other sites should open in a separate tab.
  - So readers keep their place, have outside links launch a new browser tab.
  near_goals:
  - Links to other sites should open in the same tab
  - Open links to wiki pages in a new tab.
  - Disable the preference to open external links in a new tab.
  - Links to other sites should open in the same tab.
  - So readers keep their place, have outside links launch a new browser tab, and hide the logo.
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
  - Enter News as the Custom Home Page and turn on hiding the An Otter Wiki logo.
  - Remove the otter logo from the sidebar and make "News" the landing page.
  - The wiki should open on the 'News' page, with no logo in the sidebar.
  near_goals:
  - Set the custom 404 page to "News" and hide the Otter Wiki logo in the sidebar.
  - Make News the landing page
  - Enter News as the Site Name and turn on hiding the An Otter Wiki logo.
  - Restore the otter logo to the sidebar and make "News" the landing page.
  - The wiki should open on the 'Events' page, with no logo in the sidebar.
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
  - Enable Changelog in the Sidebar Preferences.
  - Add the changelog shortcut to the sidebar.
  - I check it often, so show a Changelog link in the sidebar.
  near_goals:
  - Open the changelog.
  - Take the changelog link out of the sidebar
  - Enable Create Page in the Sidebar Preferences.
  - Remove the changelog shortcut from the sidebar.
  - I check it often, so show Changelog and A-Z links in the sidebar.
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
  - Uncheck Create Page in the Sidebar Preferences.
  - Take the Create Page link out of the sidebar.
  - Hide the sidebar shortcut for creating pages.
  near_goals:
  - Turn off the Home shortcut in the sidebar.
  - Stop users from creating pages
  - Check Create Page in the Sidebar Preferences.
  - Take the Changelog link out of the sidebar.
  - Hide the sidebar shortcut for creating pages and the logo too.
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
  - Set the maximal depth of pages and directories listed in the sidebar to 2.
  - Limit the sidebar's page tree to 2 levels.
  - The sidebar is too long, so give its index a max depth of 2.
  near_goals:
  - Only list pages 3 levels deep in the sidebar
  - Hide the sidebar's page index.
  - Set the maximal depth of pages and directories listed in the sidebar to 3.
  - Limit the sidebar's page tree to 2 levels and show the Changelog shortcut.
  - The sidebar is too long, so remove its index's max depth of 2.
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
  - Set Commit message to Optional and Default commit message to "Routine update".
  - Allow empty commit messages and fall back on 'Routine update'.
  - Use Routine update as the default commit message and stop requiring one.
  near_goals:
  - Disable commit messages, with the default commit message "Routine update".
  - Let editors leave the commit message empty
  - Set Commit message to Disabled and Default commit message to "Routine update".
  - Allow empty commit messages and fall back on 'Minor update'.
  - Use Routine update as the default commit message and keep requiring one.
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
  - Enable treating underscores as spaces for titles.
  - Page titles should show spaces in place of underscores.
  - For tidier titles, display underscores as spaces.
  near_goals:
  - Turn on "Retain page name case".
  - Stop showing underscores in titles as spaces
  - Disable treating underscores as spaces for titles.
  - Page titles should show underscores in place of spaces.
  - For tidier titles, display underscores as spaces and retain page name case.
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
  - Choose Registered for Read Access and Admin for Write Access.
  - Only admins should edit the wiki, and only registered users should read it.
  - Restrict viewing to registered users and editing to admins.
  near_goals:
  - Set Read Access to Admin and Write Access to Registered.
  - Only admins may edit, but anybody may read
  - Choose Admin for Read Access and Registered for Write Access.
  - Only admins should edit the wiki, and only approved users should read it.
  - Restrict viewing to registered users and uploading to admins.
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
  - Turn on the "Disable registration" option.
  - Stop new users from signing up.
  - We have enough members, so close sign-ups.
  near_goals:
  - Open up registration.
  - Make sign-ups confirm their email
  - Turn off the "Disable registration" option.
  - Stop new users from being auto approved.
  - We have enough members, so close sign-ups and limit writing to admins.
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
  - Uncheck auto approval of new registered users and check notifying admins on new user registration.
  - Email the admins when someone signs up, and stop approving newcomers automatically.
  - New accounts should need manual approval, with admins alerted to each one.
  near_goals:
  - Turn off auto approval of new users.
  - New sign-ups should wait for approval, and be told when they get it
  - Check auto approval of new registered users and uncheck notifying admins on new user registration.
  - Email the admins when someone signs up, and stop requiring email confirmation.
  - New accounts should need manual approval, with admins alerted to each one and read access set to Approved.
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
  - Choose Approved for the Attachment management / Upload permission.
  - Only approved users should be able to upload attachments.
  - Limit file uploads to approved members.
  near_goals:
  - Set Write Access to Approved.
  - Only admins should be able to upload files
  - Choose Admin for the Attachment management / Upload permission.
  - Only approved users should be able to edit pages.
  - Limit file uploads and reading to approved members.
- name: '101'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: User Management}
  - {action: check, target: Approved, row: grace@example.org, value: 'on'}
  - {action: click, target: Update Privileges}
  goals:
  - Tick Approved for Grace Okafor in User Management.
  - Accept Grace's pending account
  - Grace has paid her plot fee, so approve her, without granting anything else.
  - approve grace@example.org
  near_goals:
  - Tick Approved and Write for Grace Okafor in User Management.
  - Grace has paid her plot fee, so give her Write, without granting anything else.
  - unapprove grace@example.org
- name: '102'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: User Management}
  - {action: check, target: Write, row: grace@example.org, value: 'on'}
  - {action: click, target: Update Privileges}
  goals:
  - Give Grace Okafor the Write privilege.
  - Let Grace edit pages
  - Grace is taking the minutes and needs write access. Her approval can wait.
  - 'grace@example.org: Write on'
  near_goals:
  - Let Grace attach files
  - Grace is taking the minutes and needs write access. Approve her too.
  - 'tomas@example.org: Write on'
- name: '103'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: User Management}
  - {action: check, target: Approved, row: grace@example.org, value: 'on'}
  - {action: check, target: Write, row: grace@example.org, value: 'on'}
  - {action: click, target: Update Privileges}
  goals:
  - Tick Approved and Write for Grace Okafor.
  - Accept Grace's account and allow her to edit
  - Our new secretary is grace@example.org. Approve her and grant write access, but no uploads.
  - 'Grace: write + approved, please'
  near_goals:
  - Accept Grace's account
  - Our new secretary is grace@example.org. Approve her and grant write access and uploads.
  - Tick Approved and Admin for Grace Okafor.
- name: '104'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: User Management}
  - {action: check, target: Upload, row: tomas@example.org, value: 'on'}
  - {action: click, target: Update Privileges}
  goals:
  - Grant Tomas Lindqvist the Upload privilege.
  - Allow Tomas to attach files
  - Tomas has photos of the open day; he needs to be able to upload them.
  - upload rights for tomas@example.org
  near_goals:
  - Allow Grace to attach files
  - Grant Tomas Lindqvist the Admin privilege.
  - Tomas posted too many photos of the open day; he shouldn't be able to upload them.
- name: '105'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: User Management}
  - {action: check, target: Admin, row: tomas@example.org, value: 'on'}
  - {action: click, target: Update Privileges}
  goals:
  - Make Tomas Lindqvist an Admin.
  - Let Tomas run the wiki as I do
  - I'm away in June, so give Tomas admin rights. I keep mine.
  - Please tick Admin on the tomas@example.org row.
  near_goals:
  - Let Priya run the wiki as I do
  - I'm away in June, so give Tomas admin rights and remove mine.
  - Please tick Upload on the tomas@example.org row.
- name: '106'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: User Management}
  - {action: check, target: Admin, row: priya@example.org, value: 'on'}
  - {action: click, target: Update Privileges}
  goals:
  - Give Priya Nair the Admin privilege.
  - Promote Priya to administrator
  - Priya was elected chair and should be able to manage users and settings.
  - admin on for priya@example.org
  near_goals:
  - Promote Tomas to administrator
  - admin off for priya@example.org
  - Give Priya Nair and Grace Okafor the Admin privilege.
- name: '107'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: User Management}
  - {action: check, target: Upload, row: priya@example.org, value: 'off'}
  - {action: click, target: Update Privileges}
  goals:
  - Untick Upload for Priya Nair.
  - Take away Priya's right to attach files
  - We're short of disk space. Revoke Priya's upload privilege, though she can still write.
  - no more uploads for priya@example.org
  near_goals:
  - Take away Priya's right to edit pages
  - We're short of disk space. Revoke Priya's upload privilege and her write one.
  - Tick Upload for Priya Nair.
- name: '108'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: User Management}
  - {action: check, target: Write, row: priya@example.org, value: 'off'}
  - {action: click, target: Update Privileges}
  goals:
  - Remove the Write privilege from Priya Nair.
  - Withdraw Priya's editing rights
  - Priya has left the committee, so turn off her Write box and keep the rest.
  - 'priya@example.org write: off'
  near_goals:
  - Withdraw Priya's reading rights
  - Tomas has left the committee, so turn off his Write box and keep the rest.
  - 'priya@example.org write and upload: off'
- name: '109'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Application Preferences}
  - {action: type, target: Custom Home Page, value: Projects}
  - {action: click, target: Save Preferences}
  goals:
  - Set the Custom Home Page to "Projects".
  - Visitors should land on Projects when they open the wiki
  - Building season is here, so make Projects the front page. The site keeps its name.
  - start page = "Projects"
  near_goals:
  - Visitors should land on Projects when they follow a dead link
  - Set the Site Name to "Projects".
  - Building season is here, so make News the front page. The site keeps its name.
- name: '110'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Application Preferences}
  - {action: type, target: Custom 404 Page, value: Projects}
  - {action: click, target: Save Preferences}
  goals:
  - Set the Custom 404 Page to Projects.
  - Show "Projects" whenever a page can't be found
  - Lots of old links are broken; use Projects as the not-found page.
  - In Application Preferences, 404 page "Projects" please
  near_goals:
  - Show "Projects" whenever someone opens the site's root
  - Lots of old links are broken; use Home as the not-found page.
  - In Application Preferences, 404 page and home page "Projects" please
- name: '111'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Application Preferences}
  - {action: type, target: Site Name Server Name, value: Projects}
  - {action: click, target: Save Preferences}
  goals:
  - Change the Site Name to "Projects".
  - Call the whole wiki Projects
  - It's no longer just about the allotment, so retitle the site "Projects".
  - replace Allotment Notes with Projects as the wiki's name
  near_goals:
  - Change the Site Description to "Projects".
  - It's no longer just about the allotment, so retitle the Home page "Projects".
  - Open the whole wiki on Projects by default
- name: '112'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Application Preferences}
  - {action: type, target: Site Logo, value: /static/leaf.png}
  - {action: click, target: Save Preferences}
  goals:
  - Set the Site Logo to "/static/leaf.png".
  - Use /static/leaf.png as the picture in the top bar
  - We have new branding. The logo is /static/leaf.png; leave the favicon.
  - 'wiki logo: "/static/leaf.png"'
  near_goals:
  - Use /static/leaf.png as the picture on the browser tab
  - We have new branding. The logo is /static/leaf.png; so is the favicon.
  - 'wiki logo: "/static/tree.png"'
- name: '113'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Application Preferences}
  - {action: type, target: Site Icon (favicon), value: /static/leaf.png}
  - {action: click, target: Save Preferences}
  goals:
  - Set the Site Icon (favicon) to /static/leaf.png.
  - Browser tabs should show "/static/leaf.png" for our wiki
  - I can never spot us in my bookmarks, so change the favicon to "/static/leaf.png".
  - favicon /static/leaf.png
  near_goals:
  - Set the Site Logo to /static/leaf.png.
  - The navbar should show "/static/leaf.png" for our wiki
  - favicon /static/leaf.ico
- name: '114'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Sidebar Preferences}
  - {action: check, target: Home, value: 'off'}
  - {action: click, target: Save Preferences}
  goals:
  - Untick the Home shortcut in Sidebar Preferences.
  - Hide the Home link from the side menu
  - The site name already leads there, so drop the Home shortcut. Don't delete the page.
  - 'sidebar shortcuts: no Home'
  near_goals:
  - Hide the A - Z link from the side menu
  - The site name already leads there, so delete the Home page.
  - 'sidebar shortcuts: no Home, no Create Page'
- name: '115'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Sidebar Preferences}
  - {action: check, target: A - Z, value: 'off'}
  - {action: click, target: Save Preferences}
  goals:
  - Turn off the A - Z sidebar shortcut.
  - Get rid of the link to the alphabetical list in the left menu
  - Nobody clicks A - Z. Remove that shortcut but keep the page tree.
  - Could you untick A - Z in the sidebar settings?
  near_goals:
  - Nobody uses the page tree. Remove it but keep the A - Z shortcut.
  - Turn off the Create Page sidebar shortcut.
  - Could you tick A - Z in the sidebar settings?
- name: '116'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Sidebar Preferences}
  - {action: select, target: Page Index Mode, value: Not displayed}
  - {action: click, target: Save Preferences}
  goals:
  - Set Page Index Mode to Not displayed.
  - Hide the tree of pages in the side menu
  - The sidebar is cluttered, so stop showing the page index there. The shortcuts stay.
  - sidebar page index off
  near_goals:
  - Hide the Home shortcut in the side menu
  - Set Page Index Mode to directories only.
  - The sidebar is cluttered, so stop showing the page index there. The shortcuts go too.
- name: '117'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Permissions and Registration}
  - {action: check, target: Registration requires email confirmation, value: 'on'}
  - {action: click, target: Save Preferences}
  goals:
  - Enable "Registration requires email confirmation".
  - Make newcomers verify their address when they sign up
  - We get fake accounts. Require email confirmation, but keep registration open.
  - email verification on for sign-ups
  near_goals:
  - We get fake accounts. Require email confirmation, and stop auto approval.
  - email verification off for sign-ups
  - Enable "Notify admins on new user registration".
- name: '118'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Permissions and Registration}
  - {action: check, target: Notify users when their account was approved, value: 'on'}
  - {action: click, target: Save Preferences}
  goals:
  - Turn on Notify users when their account was approved.
  - Send people a mail once we've accepted them
  - Grace kept asking whether she was in yet. Have the wiki tell users when they're approved.
  - 'approval notifications to users: on'
  near_goals:
  - Send admins a mail once someone has signed up
  - Grace kept asking whether she was in yet. Approve her account.
  - 'approval notifications to users: off'
- name: '119'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Permissions and Registration}
  - {action: select, target: Read Access, value: Approved}
  - {action: click, target: Save Preferences}
  goals:
  - Set Read Access to Approved.
  - Only members we've accepted should be able to view pages
  - The gate code is on the wiki, so limit reading to approved users.
  - 'read: Approved, write stays Registered'
  near_goals:
  - Only members we've accepted should be able to edit pages
  - The gate code is on the wiki, so limit reading to registered users.
  - 'read: Approved, write: Admin'
- name: '120'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Permissions and Registration}
  - {action: select, target: Write Access, value: Approved}
  - {action: click, target: Save Preferences}
  goals:
  - Change Write Access to Approved.
  - Restrict editing to accounts that have been accepted
  - We had some spam. Writing should need an approved account, while anyone can still read.
  - 'permissions: write level Approved'
  near_goals:
  - Change Read Access to Approved.
  - Restrict editing to administrators
  - We had some spam. Uploading should need an approved account, while anyone can still read.
- name: '122'
  steps:
  - {action: click, target: Improving Heavy Clay}
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Rename}
  - {action: type, target: New name, value: Soil/Groundwork}
  - {action: press, target: New name, value: Enter}
  goals:
  - Rename Improving Heavy Clay to Soil/Groundwork.
  - The article on clay should be called "Soil/Groundwork"
  - We'll cover sand there too, so change the heavy clay page's name to "Soil/Groundwork".
  - Please move the clay page to Soil/Groundwork
  near_goals:
  - The article on compost should be called "Soil/Groundwork"
  - We'll cover sand too, so create beside the heavy clay page one named "Soil/Groundwork".
  - Rename Improving Heavy Clay to Projects/Groundwork.
- name: '123'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: User Management}
  - {action: click, target: fas user edit, row: priya@example.org}
  - {action: type, target: Name eMail, value: Priya Shah}
  - {action: press, target: Name eMail, value: Enter}
  goals:
  - Edit the user Priya Nair and change the name to "Priya Shah".
  - The member priya@example.org goes by Priya Shah now; fix her account
  - Priya got married. Rename her to Priya Shah, with the same email.
  - 'User Management: Priya Nair becomes "Priya Shah"'
  near_goals:
  - Change my own name to "Priya Shah".
  - Priya got married. Rename her to Priya Shah, with the email shah@example.org.
  - 'User Management: add a user "Priya Shah"'
- name: '124'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: type, target: First and Lastname, value: Priya Shah}
  - {action: click, target: Update Name}
  goals:
  - Change my name in Settings to Priya Shah.
  - My edits should be signed "Priya Shah" from now on
  - I've taken over this login from Alex, so set its name to "Priya Shah". Leave the other users alone.
  - 'my display name: Priya Shah'
  near_goals:
  - Change Priya Nair's name in Settings to Priya Shah.
  - 'the site''s display name: Priya Shah'
  - I've taken over this login from Alex, so set its name to "Priya Nair". Leave the other users alone.
- name: '125'
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Content and Editing}
  - {action: check, target: Retain page name case., value: 'on'}
  - {action: click, target: Save Preferences}
  goals:
  - Enable Retain page name case.
  - Keep capital letters in the file names of pages
  - Everything ends up lowercase in the repository, which I dislike. Have page names keep their case.
  - 'Content and Editing: retain case on'
  near_goals:
  - Enable Treat underscore as space for titles.
  - Force lower case in the file names of pages
  - 'Content and Editing: retain case on, commit message optional'
