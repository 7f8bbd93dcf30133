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
- name: n1
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: User Management}
  - {action: click, target: Add User}
  - {action: type, target: Name eMail, value: Marta Reyes}
  - {action: type, target: eMail, value: marta@example.org}
  - {action: type, target: Password, value: Quay-Lantern-48}
  - {action: type, target: Confirm password, value: Quay-Lantern-48}
  - {action: check, target: Approved, value: 'on'}
  - {action: check, target: Write, value: 'on'}
  - {action: click, target: Add}
  goals:
  - Add the user "Marta Reyes" with email "marta@example.org" and password "Quay-Lantern-48", with Approved and Write ticked.
  - 'Marta Reyes has taken plot 9. Make her an approved account that may edit pages: marta@example.org, password Quay-Lantern-48'
  - new member Marta Reyes, marta@example.org, pw Quay-Lantern-48, approved, write access
  near_goals:
  - new member Marta Reyes, marta@example.org, pw Quay-Lantern-48, approved, admin
  - Add the user "Marta Reyes" with email "marta@example.com" and password "Quay-Lantern-48", with Approved and Write ticked.
- name: n2
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: User Management}
  - {action: click, target: Add User}
  - {action: type, target: Name eMail, value: Daniel Chen}
  - {action: type, target: eMail, value: daniel@example.org}
  - {action: check, target: Admin, value: 'on'}
  - {action: click, target: Add}
  goals:
  - Create a user named Daniel Chen with the email daniel@example.org and the Admin flag.
  - Daniel Chen (daniel@example.org) has no account yet. Set him up as an administrator.
  - 'new admin: "Daniel Chen", "daniel@example.org"'
  near_goals:
  - Daniel Chen (daniel@example.org) has no account yet. Set him up as a reader.
  - Rename Hugh Bellamy to Daniel Chen, with the email daniel@example.org and the Admin flag.
- name: n3
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: User Management}
  - {action: click, target: Add User}
  - {action: type, target: Name eMail, value: Parish Clerk}
  - {action: type, target: eMail, value: clerk@example.org}
  - {action: check, target: eMail confirmed, value: 'on'}
  - {action: check, target: Read, value: 'on'}
  - {action: click, target: Add}
  goals:
  - Add a user "Parish Clerk", clerk@example.org, with eMail confirmed and the Read permission.
  - The council wants to look at our notes. Give them a view-only account called Parish Clerk under clerk@example.org, and mark the address as verified.
  - new user Parish Clerk / clerk@example.org / address confirmed / read only
  near_goals:
  - new user Parish Clerk / clerk@example.org / address confirmed / read and write
  - Add a user "Parish Clerk", clerk@example.org, with Approved and the Read permission.
- name: n4
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: User Management}
  - {action: click, target: fas user edit, row: tomas@example.org}
  - {action: type, target: eMail, value: t.lindqvist@example.org}
  - {action: click, target: Update}
  goals:
  - Change the email of the user Tomas Lindqvist to "t.lindqvist@example.org".
  - Tomas has a new address, t.lindqvist@example.org. Put it on his account.
  - Tomas should log in with t.lindqvist@example.org from now on
  near_goals:
  - Change the email of the user Hugh Bellamy to "t.lindqvist@example.org".
  - Make t.lindqvist@example.org an admin.
  - Send the wiki's mail from t.lindqvist@example.org.
- name: n5
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: User Management}
  - {action: click, target: fas user edit, row: hannah@example.org}
  - {action: check, target: eMail confirmed, value: 'on'}
  - {action: click, target: Update}
  goals:
  - Mark Hannah Bell's email as confirmed.
  - Hannah never got the verification link, but I know the address is hers. Verify it by hand.
  - 'hannah@example.org: eMail confirmed on'
  near_goals:
  - Mark Grace Okafor's email as confirmed.
  - Require email confirmation for new registrations.
- name: n6
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: User Management}
  - {action: click, target: fas user edit, row: hugh@example.org}
  - {action: type, target: Password, value: Tide-Compass-63}
  - {action: type, target: Confirm password, value: Tide-Compass-63}
  - {action: click, target: Update}
  goals:
  - Set Hugh Bellamy's password to "Tide-Compass-63".
  - Hugh is locked out. Let him sign in with Tide-Compass-63
  - 'password reset for hugh@example.org: Tide-Compass-63'
  near_goals:
  - Set my password to "Tide-Compass-63".
  - Hannah is locked out. Let her sign in with Tide-Compass-63
- name: n7
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: User Management}
  - {action: click, target: fas user edit, row: hugh@example.org}
  - {action: check, target: Please check to confirm deleting, value: 'on'}
  - {action: click, target: Delete}
  goals:
  - Delete the user Hugh Bellamy.
  - Hugh has given up his plot and wants his account erased.
  - remove hugh@example.org from the wiki for good
  near_goals:
  - Delete the user Hannah Bell.
  - Hugh has given up his plot, so take away his write access.
- name: n8
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: User Management}
  - {action: click, target: fas user edit, row: grace@example.org}
  - {action: type, target: Name eMail, value: Grace Adeyemi}
  - {action: check, target: Approved, value: 'on'}
  - {action: click, target: Update}
  goals:
  - Rename the user Grace Okafor to "Grace Adeyemi" and approve her.
  - Accept Grace's pending account, and correct her name to Grace Adeyemi while you're there.
  - 'grace@example.org: approved, name Grace Adeyemi'
  near_goals:
  - Approve the user Grace Adeyemi.
  - Rename the user Grace Okafor to "Grace Adeyemi".
  - Add an approved user called Grace Adeyemi.
- name: n9
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: type, target: New Password, value: Harbour-Lamp-77}
  - {action: type, target: Confirm password, value: Harbour-Lamp-77}
  - {action: click, target: Update Password}
  goals:
  - Change my password to "Harbour-Lamp-77".
  - I want to sign in with Harbour-Lamp-77 from now on
  - Somebody saw me type my password. Make it Harbour-Lamp-77, please.
  near_goals:
  - Change Priya's password to "Harbour-Lamp-77".
  - Set the mail password to Harbour-Lamp-77.
- name: n10
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Mail Preferences}
  - {action: type, target: Mail Sender, value: plots@example.org}
  - {action: click, target: Save Mail Preferences}
  goals:
  - Set the Mail Sender to "plots@example.org".
  - The wiki's emails should come from plots@example.org
  - 'from-address for notifications: plots@example.org'
  near_goals:
  - Send a test mail to plots@example.org.
  - Set the Mail Username to "plots@example.org".
- name: n11
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Mail Preferences}
  - {action: type, target: Mail Server Port, value: '587'}
  - {action: select, target: Mail Security, value: TLS}
  - {action: click, target: Save Mail Preferences}
  goals:
  - Set the mail server port to 587 and mail security to TLS.
  - Our provider now wants outgoing email encrypted with TLS, on port 587.
  - 'smtp: TLS, 587'
  near_goals:
  - 'smtp: SSL, 587'
  - Set the mail server port to 465 and mail security to TLS.
- name: n12
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Mail Preferences}
  - {action: type, target: Mail Username, value: allotment}
  - {action: type, target: Mail Password, value: Marrow-Post-12}
  - {action: select, target: Mail Security, value: SSL}
  - {action: click, target: Save Mail Preferences}
  goals:
  - In Mail Preferences, set the username "allotment", the password "Marrow-Post-12" and SSL.
  - To send email, the wiki has to sign in over SSL as allotment with Marrow-Post-12
  - smtp login allotment, password Marrow-Post-12, use SSL
  near_goals:
  - smtp login allotment, password Marrow-Post-12, unencrypted
  - Add a user "allotment" with the password "Marrow-Post-12".
- name: n13
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Repository Management}
  - {action: check, target: Enable Git Web server, value: 'on'}
  - {action: click, target: Save Preferences}
  goals:
  - Enable the Git web server.
  - I'd like members to be able to clone the wiki with git.
  - turn on git access over the web
  near_goals:
  - Disable the Git web server.
  - Enable pushing to an SSH remote.
- name: n14
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Application Preferences}
  - {action: type, target: Site Language, value: en-GB}
  - {action: click, target: Save Preferences}
  goals:
  - Set the Site Language to "en-GB".
  - Tell browsers that our pages are in British English, en-GB
  - html lang should be en-GB
  near_goals:
  - Set the Site Language to "en-US".
  - Set the Site Description to "en-GB".
- name: n15
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Application Preferences}
  - {action: type, target: Site Description, value: Growing tips from Mill Lane}
  - {action: select, target: Robot Crawlers, value: Disallow}
  - {action: click, target: Save Preferences}
  goals:
  - Set the site description to "Growing tips from Mill Lane" and disallow robot crawlers.
  - Keep search engines out, and describe the wiki as Growing tips from Mill Lane
  - no crawling; meta description Growing tips from Mill Lane
  near_goals:
  - Let search engines in, and describe the wiki as Growing tips from Mill Lane
  - Set the site name to "Growing tips from Mill Lane" and disallow robot crawlers.
- name: n16
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Sidebar Preferences}
  - {action: select, target: Page Index Focus, value: 'Always display all pages, unfolded'}
  - {action: click, target: Save Preferences}
  goals:
  - Set Page Index Focus to always display all pages, unfolded.
  - I'm tired of opening folders in the left menu. Keep the whole tree expanded.
  - 'sidebar tree: everything unfolded, always'
  near_goals:
  - Set Page Index Focus to always display all top folders and pages.
  - I'm tired of the folders in the left menu. Hide the whole tree.
- name: n17
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Sidebar Preferences}
  - {action: select, target: Page Index Mode, value: 'Directories and pages, with directories grouped first'}
  - {action: click, target: Save Preferences}
  goals:
  - List folders before pages in the side menu.
  - Set Page Index Mode to "Directories and pages, with directories grouped first".
  - The sidebar mixes directories in among the pages; put the directories on top.
  near_goals:
  - List only folders in the side menu.
  - List folders before pages in the side menu, two levels deep at most.
- name: n18
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Sidebar Preferences}
  - {action: select, target: Page Index Mode, value: Directories only}
  - {action: type, target: Maximal depth of pages and directories listed., value: '1'}
  - {action: click, target: Save Preferences}
  goals:
  - Set the sidebar's page index to Directories only, with a maximal depth of 1.
  - The left menu should show just folders, and go only 1 level down.
  - 'sidebar tree: no pages, only directories, depth 1'
  near_goals:
  - 'sidebar tree: no pages, only directories, depth 3'
  - The left menu should show folders and pages, and go only 1 level down.
- name: n19
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Sidebar Preferences}
  - {action: type, target: '...', value: Watering Rota}
  - {action: click, target: Save Preferences}
  goals:
  - Add "Watering Rota" to the sidebar's custom menu.
  - Everyone needs it in summer, so pin a link to Watering Rota in the side menu.
  - 'custom menu entry: Watering Rota'
  near_goals:
  - Add "Seed Swap" to the sidebar's custom menu.
  - Make Watering Rota the home page.
- name: n20
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Sidebar Preferences}
  - {action: type, target: '...', value: Seed Swap}
  - {action: type, target: 'Page/Link | Title (optional) | Icon (optional) #1', value: Free seeds}
  - {action: click, target: Save Preferences}
  goals:
  - Add the page "Seed Swap" to the custom menu with the title "Free seeds".
  - Put a link in the side menu that reads Free seeds and leads to Seed Swap
  - sidebar link to Seed Swap, labelled Free seeds
  near_goals:
  - sidebar link to Free seeds, labelled Seed Swap
  - Rename the page Seed Swap to Free seeds.
- name: n21
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Content and Editing}
  - {action: select, target: wikilink, value: '[[PageName | Title]] - compatibility mode'}
  - {action: click, target: Save Preferences}
  goals:
  - Set the WikiLink Style to compatibility mode.
  - Our imported pages put the page name first and the title second in their double-bracket links. Have the wiki read them that way.
  - 'wikilinks: [[PageName | Title]]'
  near_goals:
  - 'wikilinks: [[Title | PageName]]'
  - Set the WikiLink Style to compatibility mode and retain page name case.
- name: n22
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Content and Editing}
  - {action: select, target: Commit message, value: 'Disabled (Changes saved with the default commit message, which can be empty)'}
  - {action: click, target: Save Preferences}
  goals:
  - Disable commit messages.
  - Never ask people to describe their edit when they save; take that box away altogether.
  - 'Content and Editing: commit message off'
  near_goals:
  - Make commit messages optional.
  - Disable commit messages, and set the default one to "Edited".
- name: n23
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Permissions and Registration}
  - {action: select, target: Attachment management / Upload, value: Admin}
  - {action: check, target: Notify admins on new user registration, value: 'on'}
  - {action: click, target: Save Preferences}
  goals:
  - Restrict uploads to Admin and notify admins on new user registration.
  - Only administrators should be able to attach files, and they should get a mail whenever somebody signs up.
  - 'admins: alert on each sign-up, sole right to upload'
  near_goals:
  - Only administrators should be able to edit pages, and they should get a mail whenever somebody signs up.
  - Restrict uploads to Admin.
- name: n24
  steps:
  - {action: click, target: Growing Leeks}
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Rename}
  - {action: type, target: New name, value: Vegetables/Leeks and Onions}
  - {action: type, target: Commit message, value: Covers onions too}
  - {action: click, target: Rename}
  goals:
  - Rename Growing Leeks to "Vegetables/Leeks and Onions" with the commit message "Covers onions too".
  - The leek page should become Vegetables/Leeks and Onions. Give the reason as Covers onions too
  - 'move Growing Leeks to Vegetables/Leeks and Onions, note: Covers onions too'
  near_goals:
  - Delete Vegetables/Leeks and Onions with the commit message "Covers onions too".
  - Create the page "Vegetables/Leeks and Onions" with the commit message "Covers onions too".
  - 'move Growing Leeks to Vegetables/Leeks and Onions, note: Tidy up'
- name: n25
  steps:
  - {action: click, target: Pruning Plum Trees}
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Rename}
  - {action: type, target: New name, value: Fruit/Plums and Damsons}
  - {action: check, target: Update backlinks, value: 'on'}
  - {action: click, target: Rename}
  goals:
  - Rename Pruning Plum Trees to "Fruit/Plums and Damsons" and update the backlinks.
  - Call the plum page Fruit/Plums and Damsons, and make sure the links to it on other pages follow.
  - Pruning Plum Trees -> Fruit/Plums and Damsons, fixing links that point to it
  near_goals:
  - Rename Pruning Plum Trees to "Fruit/Plums and Damsons" without updating the backlinks.
  - Show the history of Fruit/Plums and Damsons.
  - Call the apple page Fruit/Plums and Damsons, and make sure the links to it on other pages follow.
- name: n26
  steps:
  - {action: click, target: Watering Rota}
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Rename}
  - {action: type, target: New name, value: Archive/Watering Rota}
  - {action: click, target: Rename}
  goals:
  - Move the page Watering Rota to "Archive/Watering Rota".
  - We have sprinklers now, so file the rota page away as Archive/Watering Rota
  - 'new path for Watering Rota: Archive/Watering Rota'
  near_goals:
  - Delete the page Archive/Watering Rota.
  - Move the page Seed Swap to "Archive/Watering Rota".
- name: n27
  steps:
  - {action: click, target: Watering Rota}
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Attachments}
  - {action: click, target: fas edit, row: rota-summer.txt}
  - {action: click, target: Delete}
  goals:
  - Delete the attachment rota-summer.txt from Watering Rota.
  - The summer file has phone numbers in it. Take it off the watering rota page.
  - 'Watering Rota: remove the attached summer rota'
  near_goals:
  - Delete the attachment rota-spring.txt from Watering Rota.
  - Delete the page Watering Rota.
- name: n28
  steps:
  - {action: click, target: Watering Rota}
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Attachments}
  - {action: click, target: fas edit, row: rota-summer.txt}
  - {action: type, target: New filename, value: rota-july.txt}
  - {action: type, target: 'Commit message #1', value: Only covers July}
  - {action: click, target: Rename}
  goals:
  - On Watering Rota, rename rota-summer.txt to "rota-july.txt" with the commit message "Only covers July".
  - The summer file attached to the rota page should be rota-july.txt. Log that as Only covers July
  - Watering Rota attachment rota-summer.txt becomes rota-july.txt, reason Only covers July
  near_goals:
  - On Watering Rota, delete rota-july.txt with the commit message "Only covers July".
  - On Watering Rota, rename rota-spring.txt to "rota-july.txt" with the commit message "Only covers July".
- name: n29
  steps:
  - {action: click, target: Improving Heavy Clay}
  - {action: click, target: Edit Page}
  - {action: type, target: Code editor, value: sharp sand, replacing: grit}
  - {action: click, target: Save}
  - {action: type, target: Commit Message, value: Cheaper than grit}
  - {action: press, target: Commit Message, value: Enter}
  goals:
  - On Improving Heavy Clay, replace "grit" with "sharp sand", with the commit message "Cheaper than grit".
  - The clay page should recommend sharp sand where it says grit. Give Cheaper than grit as the reason.
  - 'clay article: grit -> sharp sand; note Cheaper than grit'
  near_goals:
  - On Improving Heavy Clay, replace "compost" with "sharp sand", with the commit message "Cheaper than grit".
  - 'clay article: grit -> lime; note Cheaper than grit'
- name: n30
  steps:
  - {action: click, target: Watering Rota}
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Attachments}
  - {action: click, target: fas edit, row: rota-spring.txt}
  - {action: type, target: New filename, value: rota-april.txt}
  - {action: click, target: Rename}
  goals:
  - Rename the attachment rota-spring.txt of Watering Rota to "rota-april.txt".
  - The spring file on the watering rota page should be called rota-april.txt
  - 'Watering Rota files: rota-spring.txt -> rota-april.txt'
  near_goals:
  - Delete the attachment rota-april.txt of Watering Rota.
  - The summer file on the watering rota page should be called rota-april.txt
- name: n31
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: User Management}
  - {action: click, target: fas user edit, row: hannah@example.org}
  - {action: type, target: eMail, value: h.bell@example.org}
  - {action: check, target: Write, value: 'on'}
  - {action: click, target: Update}
  goals:
  - Set Hannah Bell's email to "h.bell@example.org" and give her the Write permission.
  - Hannah wants to edit pages, so let her, and note that her address is now h.bell@example.org
  - 'Hannah: write on, email h.bell@example.org'
  near_goals:
  - 'Hannah: upload on, email h.bell@example.org'
  - Set Hugh Bellamy's email to "h.bell@example.org" and give him the Write permission.
- name: n32
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Application Preferences}
  - {action: type, target: Site Name Server Name, value: Mill Lane Plots}
  - {action: type, target: Site Logo, value: /static/spade.png}
  - {action: check, target: Hide the logo of An Otter Wiki in the sidebar., value: 'on'}
  - {action: click, target: Save Preferences}
  goals:
  - Set the site name to "Mill Lane Plots" and the site logo to "/static/spade.png", and hide the Otter Wiki logo in the sidebar.
  - Rebrand the wiki as Mill Lane Plots, with /static/spade.png in the top bar and no otter in the side menu.
  - name Mill Lane Plots; logo /static/spade.png; sidebar otter off
  near_goals:
  - name Mill Lane Plots; favicon /static/spade.png; sidebar otter off
  - Set the site name to "Mill Lane Plots" and the site logo to "/static/spade.png".
- name: n33
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Permissions and Registration}
  - {action: check, target: Registration requires email confirmation, value: 'on'}
  - {action: check, target: Auto approve of new registered users, value: 'off'}
  - {action: click, target: Save Preferences}
  goals:
  - Require email confirmation on registration and turn off auto approval.
  - Newcomers should have to verify their address, and then wait for an admin to let them in.
  - 'sign-ups: confirm email, manual approval'
  near_goals:
  - 'sign-ups: confirm email, automatic approval'
  - Require email confirmation and disable registration.
- name: n34
  steps:
  - {action: click, target: navbar dropdown toggle btn action fas ellipsis}
  - {action: click, target: Settings}
  - {action: click, target: Sidebar Preferences}
  - {action: check, target: Changelog, value: 'on'}
  - {action: check, target: A - Z, value: 'off'}
  - {action: click, target: Save Preferences}
  goals:
  - In the sidebar shortcuts, turn on Changelog and turn off A - Z.
  - Swap the side menu's link to the alphabetical list for one to the log of changes.
  - 'sidebar: changelog in, A - Z out'
  near_goals:
  - 'sidebar: A - Z in, changelog out'
  - In the sidebar shortcuts, turn on Changelog and turn off Home.
- name: n35
  steps:
  - {action: click, target: Watering Rota}
  - {action: click, target: Edit Page}
  - {action: type, target: Code editor, value: Saturdays, replacing: Fridays}
  - {action: click, target: Save}
  - {action: type, target: Commit Message, value: Tomas swapped}
  - {action: press, target: Commit Message, value: Enter}
  goals:
  - On Watering Rota, replace "Fridays" with "Saturdays", with the commit message "Tomas swapped".
  - Tomas waters on Saturdays now. Correct the rota page and log it as Tomas swapped
  - 'Watering Rota: Fridays -> Saturdays, edit note Tomas swapped'
  near_goals:
  - On Watering Rota, replace "Mondays" with "Saturdays", with the commit message "Tomas swapped".
  - 'Watering Rota: Fridays -> Sundays, edit note Tomas swapped'
