# Model-labelled. README.md names the application.
application: redmine
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Issues}
  - {action: click, target: New issue}
  - {action: type, target: Subject, value: Basket empties after login}
  - {action: select, target: Priority, value: Urgent}
  - {action: select, target: Assignee, value: Priya Nair}
  - {action: click, target: Create}
  goals:
  - Create a Web Shop issue with subject "Basket empties after login", priority Urgent, assigned to Priya Nair.
  - 'Report an urgent bug in the web shop for Priya to fix: Basket empties after login'
  - New Web Shop ticket 'Basket empties after login'. It's urgent, and Priya Nair should get it.
  near_goals:
  - Create a Mobile App issue with subject "Basket empties after login", priority Urgent, assigned to Priya Nair.
  - 'Report an urgent bug in the web shop for Grace to fix: Basket empties after login'
- name: '2'
  steps:
  - {action: click, target: Mobile App}
  - {action: click, target: Issues}
  - {action: click, target: New issue}
  - {action: select, target: Tracker, value: Feature}
  - {action: type, target: Subject, value: Fingerprint unlock}
  - {action: click, target: Create}
  goals:
  - Add a Feature issue "Fingerprint unlock" to Mobile App.
  - File a feature request for the mobile app called Fingerprint unlock
  - Open Mobile App, start a new issue, set the tracker to Feature, enter Fingerprint unlock as subject and create it.
  near_goals:
  - File a bug for the mobile app called Fingerprint unlock
  - Add a high priority Feature issue "Fingerprint unlock" to Mobile App.
- name: '3'
  steps:
  - {action: click, target: Office IT}
  - {action: click, target: Issues}
  - {action: click, target: New issue}
  - {action: type, target: Subject, value: Printer jams on floor 2}
  - {action: type, target: Description, value: Happens with duplex jobs only.}
  - {action: check, target: Private, value: 'on'}
  - {action: click, target: Create}
  goals:
  - In Office IT create a private issue "Printer jams on floor 2" with the description "Happens with duplex jobs only."
  - 'Raise an Office IT ticket, Printer jams on floor 2, and keep it private. Details: Happens with duplex jobs only.'
  - 'private issue for Office IT: subject ''Printer jams on floor 2'', description ''Happens with duplex jobs only.'''
  near_goals:
  - In Office IT create a public issue "Printer jams on floor 2" with the description "Happens with duplex jobs only."
  - 'private issue for Office IT: subject ''Happens with duplex jobs only.'', description ''Printer jams on floor 2'''
- name: '4'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Update delivery FAQ}
  - {action: click, target: Edit}
  - {action: select, target: Status, value: Closed}
  - {action: click, target: Submit}
  goals:
  - Set the status of "Update delivery FAQ" to Closed.
  - The delivery FAQ is done, close its ticket
  - 'Close issue #3'
  near_goals:
  - Reject the delivery FAQ ticket
  - 'Close issue #4'
- name: '5'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Dark theme for settings}
  - {action: click, target: Edit}
  - {action: select, target: Assignee, value: Grace Okafor}
  - {action: select, target: Priority, value: Low}
  - {action: click, target: Submit}
  goals:
  - Assign "Dark theme for settings" to Grace Okafor and set its priority to Low.
  - Hand the dark theme ticket over to Grace and drop it to low priority
  - 'Issue 8: assignee Grace Okafor, priority Low.'
  near_goals:
  - Hand the dark theme ticket over to Grace
  - 'Issue 8: assignee Grace Okafor, priority Urgent.'
- name: '6'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: '9'}
  - {action: click, target: Edit}
  - {action: type, target: Private notes, value: The vendor has sent the new key.}
  - {action: check, target: Private notes, value: 'on'}
  - {action: click, target: Submit}
  goals:
  - Add the private note "The vendor has sent the new key." to "Renew the wildcard certificate".
  - 'Comment privately on the certificate renewal ticket: The vendor has sent the new key.'
  - On issue 9 write 'The vendor has sent the new key.' and mark the note private
  near_goals:
  - Add the private note "The vendor has sent the new key." to "Order docking stations".
  - Change the description of issue 9 to 'The vendor has sent the new key.'
- name: '7'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Add CSV export to order history}
  - {action: click, target: Edit}
  - {action: select, target: '% Done', value: 80 %}
  - {action: type, target: Estimated time, value: '12'}
  - {action: click, target: Submit}
  goals:
  - Set "Add CSV export to order history" to 80 % done with an estimated time of 12 hours.
  - The CSV export ticket is 80% complete and the estimate is now 12 hours, please update it
  - 'issue #2: estimate 12h, progress 80%'
  near_goals:
  - Set "Add CSV export to order history" to 80 % done and log 12 hours of spent time on it.
  - 'issue #2: estimate 12h, progress 60%'
- name: '8'
  steps:
  - {action: click, target: Spent time}
  - {action: click, target: Log time}
  - {action: select, target: Project, value: Office IT}
  - {action: type, target: Hours, value: '2.5'}
  - {action: type, target: Comment, value: Cabling the new desks}
  - {action: select, target: Activity *, value: Development}
  - {action: click, target: Create}
  goals:
  - Log 2.5 hours of Development on Office IT with the comment "Cabling the new desks".
  - Book 2.5 h to the office IT project as development work, noted as Cabling the new desks
  - 'Time entry: Office IT, Development, 2.5 hours, ''Cabling the new desks'''
  near_goals:
  - Log 2.5 hours of Design on Office IT with the comment "Cabling the new desks".
  - 'Time entry: Web Shop, Development, 2.5 hours, ''Cabling the new desks'''
- name: '9'
  steps:
  - {action: click, target: New project}
  - {action: type, target: Name, value: Warehouse Scanner}
  - {action: check, target: Public, value: 'off'}
  - {action: click, target: Create}
  goals:
  - Create a project named "Warehouse Scanner" that is not public.
  - Set up a private project called Warehouse Scanner
  - We need a Warehouse Scanner project that only its members can see.
  near_goals:
  - Set up a public project called Warehouse Scanner
  - Create a private issue named "Warehouse Scanner".
- name: '10'
  steps:
  - {action: click, target: New project}
  - {action: type, target: Name, value: Gift Cards}
  - {action: select, target: Subproject of, value: Web Shop}
  - {action: check, target: Inherit members, value: 'on'}
  - {action: click, target: Create}
  goals:
  - Create the project "Gift Cards" as a subproject of Web Shop, with Inherit members on.
  - Add a Gift Cards project under Web Shop that takes over its parent's members
  - New Web Shop subproject 'Gift Cards', inheriting members.
  near_goals:
  - Add a Gift Cards project under Mobile App that takes over its parent's members
  - New Web Shop subproject 'Gift Cards', without inheriting members.
- name: '11'
  steps:
  - {action: click, target: My account}
  - {action: type, target: Email, value: alex.morgan@example.org}
  - {action: click, target: Save}
  goals:
  - Change the email in My account to alex.morgan@example.org.
  - My address is now "alex.morgan@example.org", update my profile
  - set my email to alex.morgan@example.org
  near_goals:
  - Change Priya's email to alex.morgan@example.org.
  - set my email to a.morgan@example.org
- name: '12'
  steps:
  - {action: click, target: My account}
  - {action: select, target: Display comments, value: In reverse chronological order}
  - {action: click, target: Save}
  goals:
  - Set my account to display comments in reverse chronological order.
  - I want to see the newest comments first
  - In My account, switch Display comments to reverse chronological and save.
  near_goals:
  - I want to see the oldest comments first
  - Sort the issue list in reverse chronological order.
- name: '13'
  steps:
  - {action: click, target: My account}
  - {action: check, target: Hide my email address, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Turn off "Hide my email address".
  - Let other users see my email
  - Colleagues can't find my email address on my profile, so unhide it.
  near_goals:
  - Hide my email from other users
  - Turn off my email notifications.
- name: '14'
  steps:
  - {action: click, target: Mobile App}
  - {action: click, target: Add bookmark}
  goals:
  - Bookmark the Mobile App project.
  - Put Mobile App among my favourite projects
  - Open Mobile App and click Add bookmark.
  near_goals:
  - Bookmark the Office IT project.
  - Remove Mobile App from my bookmarks
- name: '15'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Order docking stations}
  - {action: click, target: Watch}
  goals:
  - Watch the issue "Order docking stations".
  - Keep me posted on the docking stations ticket
  - follow issue 11
  near_goals:
  - Stop watching the issue "Order docking stations".
  - Assign the docking stations ticket to me
- name: '18'
  steps:
  - {action: click, target: Office IT}
  - {action: click, target: Documents}
  - {action: click, target: New document}
  - {action: type, target: Title *, value: VPN setup guide}
  - {action: click, target: Create}
  goals:
  - Add a document titled "VPN setup guide" to Office IT.
  - Office IT needs a new entry in its documents, called VPN setup guide
  - 'new Office IT document: VPN setup guide'
  near_goals:
  - Add a wiki page titled "VPN setup guide" to Office IT.
  - 'new Web Shop document: VPN setup guide'
- name: '19'
  steps:
  - {action: click, target: Mobile App}
  - {action: click, target: Roadmap}
  - {action: click, target: New version}
  - {action: type, target: Name, value: '3.0'}
  - {action: type, target: Description, value: Tablet release}
  - {action: click, target: Create}
  goals:
  - Create version "3.0" in Mobile App with the description "Tablet release".
  - Put a 3.0 milestone on the mobile app's roadmap, described as Tablet release
  - 'Mobile App: new version 3.0, description ''Tablet release'''
  near_goals:
  - Create version "3.0" in Web Shop with the description "Tablet release".
  - 'Mobile App: new version 3.0, description ''Tablet release'', due 2027-06-01'
- name: '20'
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Settings}
  - {action: click, target: Issue categories}
  - {action: click, target: New category}
  - {action: type, target: Name, value: Payments}
  - {action: select, target: Assignee, value: Grace Okafor}
  - {action: click, target: Create}
  goals:
  - Add the issue category "Payments" to Web Shop with Grace Okafor as assignee.
  - Web shop tickets need a Payments category that goes to Grace by default
  - In Web Shop's settings create a category Payments, assigned to Grace Okafor.
  near_goals:
  - Create a Web Shop issue "Payments" with Grace Okafor as assignee.
  - Web shop tickets need a Payments category that goes to Tomas by default
- name: '21'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Users}
  - {action: click, target: Lock, row: tomas}
  goals:
  - Lock the user tomas.
  - Tomas Lindqvist has left, so block his account from signing in
  - Go to Administration, Users and click Lock on Tomas's row.
  near_goals:
  - Delete the user tomas.
  - Block Priya Nair's account from signing in
- name: '22'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Groups}
  - {action: click, target: New group}
  - {action: type, target: Name, value: Contractors}
  - {action: click, target: Create}
  goals:
  - Create a group named "Contractors".
  - Add a Contractors user group
  - We need a new group for outside staff; call it Contractors.
  near_goals:
  - Create a role named "Contractors".
  - Add a Contractors user group with Tomas in it
- name: '23'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Settings}
  - {action: type, target: Application title, value: Northwind Tracker}
  - {action: click, target: Save}
  goals:
  - Change the application title to "Northwind Tracker".
  - Rename this whole site to Northwind Tracker
  - In the admin settings, make the app's title Northwind Tracker.
  near_goals:
  - Change the welcome text to "Northwind Tracker".
  - Rename the Web Shop project to Northwind Tracker
- name: '25'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Issue statuses}
  - {action: click, target: New status}
  - {action: type, target: Name, value: Duplicate}
  - {action: check, target: Issue closed, value: 'on'}
  - {action: click, target: Create}
  goals:
  - Create the issue status "Duplicate" with Issue closed ticked.
  - Add a Duplicate status that counts as closed
  - We need a new closing status for tickets, named 'Duplicate'.
  near_goals:
  - Add a Duplicate status that leaves issues open
  - Create a tracker called "Duplicate".
- name: '26'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Crash when rotating the camera view}
  - {action: click, target: Edit}
  - {action: type, target: Subject, value: Camera crashes in landscape}
  - {action: click, target: Submit}
  goals:
  - Change the subject of "Crash when rotating the camera view" to "Camera crashes in landscape".
  - Retitle the camera rotation bug as Camera crashes in landscape
  - rename issue 6 to 'Camera crashes in landscape'
  near_goals:
  - Create an issue with the subject "Camera crashes in landscape".
  - rename issue 5 to 'Camera crashes in landscape'
- name: '28'
  kind: question
  steps:
  - {action: click, target: Issues}
  goals:
  - How many issues are open across all projects?
  - What's the total of open tickets
  answer: '12'
- name: '29'
  kind: compares
  steps:
  - {action: click, target: Issues}
  - {action: click, target: '10'}
  - {action: click, target: Edit}
  - {action: select, target: Status, value: In Progress}
  - {action: click, target: Submit}
  goals:
  - Set the highest-priority Office IT issue to In Progress.
  - Work has begun on the most pressing of Office IT's tickets; mark it in progress
  - Move the only bug with Immediate priority to In Progress.
  near_goals:
  - Set the lowest-priority Office IT issue to In Progress.
  - Move the only bug with Immediate priority to Resolved.
- name: '30'
  steps:
  - {action: click, target: Office IT}
  - {action: click, target: Settings}
  - {action: check, target: Wiki, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Disable the Wiki module in Office IT.
  - Office IT doesn't use its wiki, switch it off
  - In the Office IT settings untick Wiki and save.
  near_goals:
  - Disable the News module in Office IT.
  - Switch off the wiki for Web Shop
