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
  - {action: click, target: 'Edit #1'}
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
- name: '101'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Update delivery FAQ}
  - {action: click, target: Edit}
  - {action: type, target: Private notes, value: Cover holiday shipping times}
  - {action: click, target: Submit}
  goals:
  - Add the note "Cover holiday shipping times" to the issue Update delivery FAQ.
  - 'Leave a remark on the ticket about the delivery questions page: Cover holiday shipping times'
  - Tomas may forget December. Comment "Cover holiday shipping times" on Update delivery FAQ, leaving his own note alone.
  - 'New comment on #3: Cover holiday shipping times'
  near_goals:
  - Change the existing note on the issue Update delivery FAQ to "Cover holiday shipping times".
  - Tomas may forget December. Comment "Cover holiday shipping times" on Update delivery FAQ, as a private note.
  - 'New title for #3: Cover holiday shipping times'
- name: '102'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Update delivery FAQ}
  - {action: click, target: Edit}
  - {action: type, target: Subject, value: Cover holiday shipping times}
  - {action: click, target: Submit}
  goals:
  - Change the subject of Update delivery FAQ to "Cover holiday shipping times".
  - Retitle the delivery FAQ ticket as Cover holiday shipping times
  - The scope of issue 3 has narrowed, so call it "Cover holiday shipping times" from now on. Tomas keeps it.
  - 'Please rename support issue #3 to Cover holiday shipping times.'
  near_goals:
  - Change the description of Update delivery FAQ to "Cover holiday shipping times".
  - Reply on the delivery FAQ ticket with Cover holiday shipping times
  - 'Please rename support issue #9 to Cover holiday shipping times.'
- name: '103'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Update delivery FAQ}
  - {action: click, target: Edit, row: Quote}
  - {action: type, target: Notes, value: Cover holiday shipping times}
  - {action: click, target: Save}
  goals:
  - Edit Tomas Lindqvist's note on Update delivery FAQ to read "Cover holiday shipping times".
  - Reword the comment Tomas left on the delivery FAQ ticket so it says Cover holiday shipping times
  - The first comment on issue 3 is misleading. Replace its text with "Cover holiday shipping times" rather than posting another.
  - 'Update delivery FAQ: overwrite the existing note with Cover holiday shipping times'
  near_goals:
  - Add a note on Update delivery FAQ that reads "Cover holiday shipping times".
  - Reword the title of the delivery FAQ ticket so it says Cover holiday shipping times
  - The first comment on issue 3 is misleading. Replace its text with "Cover holiday shipping times" and make it private.
- name: '104'
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Issues}
  - {action: click, target: New issue}
  - {action: select, target: Tracker, value: Support}
  - {action: type, target: Subject, value: Cover holiday shipping times}
  - {action: click, target: Create}
  goals:
  - Create a Support issue in Web Shop with the subject "Cover holiday shipping times".
  - Raise a support request for the web shop called Cover holiday shipping times
  - The delivery FAQ ticket is too big already. Open a separate Web Shop support ticket, "Cover holiday shipping times".
  - 'Web Shop, new support issue at normal priority: Cover holiday shipping times'
  near_goals:
  - Create a Feature issue in Web Shop with the subject "Cover holiday shipping times".
  - The delivery FAQ ticket is too big already. Open a separate Web Shop support ticket, "Cover holiday shipping times", for Tomas.
  - 'Office IT, new support issue at normal priority: Cover holiday shipping times'
- name: '105'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Update delivery FAQ}
  - {action: click, target: Edit}
  - {action: select, target: Assignee, value: Priya Nair}
  - {action: click, target: Submit}
  goals:
  - Set the assignee of Update delivery FAQ to Priya Nair.
  - Hand the delivery FAQ ticket over to Priya.
  - Tomas is off sick — Priya should take issue 3 from him.
  - Could you reassign Update delivery FAQ to Priya Nair, keeping it at High?
  near_goals:
  - Add Priya Nair as a watcher of Update delivery FAQ.
  - Hand the delivery FAQ ticket over to Grace.
  - Tomas is off sick — Priya should take issue 9 from him.
- name: '106'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Update delivery FAQ}
  - {action: click, target: 'Add #1'}
  - {action: check, target: Priya Nair, value: 'on'}
  - {action: click, target: Add}
  goals:
  - Add Priya Nair as a watcher of Update delivery FAQ.
  - Keep Priya in the loop on the delivery FAQ ticket.
  - Tomas stays responsible for issue 3, but Priya wants its updates too. Subscribe her.
  - 'Have Priya follow #3'
  near_goals:
  - Remove Priya Nair as a watcher of Update delivery FAQ.
  - Put Priya in charge of the delivery FAQ ticket.
  - 'Have Priya and Grace follow #3'
- name: '107'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Update delivery FAQ}
  - {action: click, target: Edit}
  - {action: click, target: Assign to me}
  - {action: click, target: Submit}
  goals:
  - Assign Update delivery FAQ to me.
  - I'll take over the delivery FAQ ticket; put my name on it.
  - Tomas is busy with the certificate, so make me the owner of issue 3.
  - 'Claim #3 for myself'
  near_goals:
  - Assign Update delivery FAQ to Priya.
  - Tomas is busy with the certificate, so make me a watcher of issue 3.
  - 'Claim #3 for myself and mark it In Progress'
- name: '108'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Update delivery FAQ}
  - {action: click, target: Edit}
  - {action: type, target: Start date, value: '2027-01-02'}
  - {action: click, target: Submit}
  goals:
  - Set the start date of Update delivery FAQ to 2027-01-02.
  - Work on the delivery FAQ ticket begins on 2 January 2027; record that.
  - Nobody touched issue 3 over Christmas. Move its start to January 2, 2027, with the deadline unchanged.
  - '#3: start 2027-01-02'
  near_goals:
  - Set the due date of Update delivery FAQ to 2027-01-02.
  - Work on the delivery FAQ ticket begins on 1 February 2027; record that.
  - '#2: start 2027-01-02'
- name: '109'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Update delivery FAQ}
  - {action: click, target: Edit}
  - {action: type, target: Due date, value: '2027-01-02'}
  - {action: click, target: Submit}
  goals:
  - Change the due date of Update delivery FAQ to 2027-01-02.
  - The delivery FAQ ticket has to be finished by 2 January 2027; update it.
  - Marketing needs it a day sooner, so bring the deadline of issue 3 forward to Jan 2, 2027.
  - 'Make #3 due on 2027-01-02, please.'
  near_goals:
  - Change the start date of Update delivery FAQ to 2027-01-02.
  - The delivery FAQ ticket has to be finished by 20 January 2027; update it.
  - Marketing needs it a day sooner, so bring the deadline of issue 3 forward to Jan 2, 2027 and make it Urgent.
- name: '110'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Update delivery FAQ}
  - {action: click, target: Edit}
  - {action: type, target: Estimated time, value: '6'}
  - {action: select, target: Status *, value: In Progress}
  - {action: click, target: Submit}
  goals:
  - Set Update delivery FAQ to In Progress with an estimated time of 6 hours.
  - Mark the delivery FAQ ticket as started and note that it should take 6 hours in all.
  - Four hours was optimistic. Raise the estimate on issue 3 to 6 and move it to In Progress.
  - '#3: estimate 6h, status in progress'
  near_goals:
  - Set Update delivery FAQ to In Progress with a spent time of 6 hours.
  - Mark the delivery FAQ ticket as solved and note that it should take 6 hours in all.
  - Four hours was optimistic. Raise the estimate on issue 3 to 6.
- name: '111'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Update delivery FAQ}
  - {action: click, target: Edit}
  - {action: type, target: Spent time, value: '6'}
  - {action: select, target: Activity, value: Design}
  - {action: click, target: Submit}
  goals:
  - Log 6 hours of Design time on Update delivery FAQ.
  - I did 6 hours of design work on the delivery FAQ ticket; book them.
  - Timesheets close tonight. Record 6 h under Design against issue 3, and leave its estimate as is.
  - 'Spent time for #3: 6 hours, Design'
  near_goals:
  - Log 6 hours of Development time on Update delivery FAQ.
  - I expect 6 hours of design work on the delivery FAQ ticket; make that its estimate.
  - 'Spent time for #6: 3 hours, Design'
- name: '112'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Update delivery FAQ}
  - {action: click, target: 'Add #3'}
  - {action: select, target: 'Issue #', value: Blocks}
  - {action: type, target: 'Issue #', value: '2'}
  - {action: click, target: 'Add #4'}
  goals:
  - 'On Update delivery FAQ, add a relation: it blocks issue 2.'
  - 'Record that the delivery FAQ ticket is holding up #2.'
  - 'The export can''t ship before the FAQ is rewritten, so mark #3 as blocking #2.'
  - Link issue 3 as a blocker of issue 2.
  near_goals:
  - 'On Update delivery FAQ, add a relation: it is blocked by issue 2.'
  - 'Record that the delivery FAQ ticket duplicates #2.'
  - 'The export can''t ship before the FAQ is rewritten, so mark #3 as blocking #4.'
- name: '113'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Update delivery FAQ}
  - {action: click, target: 'Add #3'}
  - {action: select, target: 'Issue #', value: Blocked by}
  - {action: type, target: 'Issue #', value: '2'}
  - {action: click, target: 'Add #4'}
  goals:
  - Mark Update delivery FAQ as blocked by issue 2.
  - 'Record that the delivery FAQ ticket is held up by #2.'
  - 'Tomas is waiting on Priya''s export. Add a "Blocked by" relation from #3 to #2.'
  - '#3 is blocked by #2, please link them that way'
  near_goals:
  - Mark Update delivery FAQ as blocking issue 2.
  - 'Tomas is waiting on Priya''s export. Add a "Related to" relation from #3 to #2.'
  - '#3 is a subtask of #2, please link them that way'
- name: '114'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Update delivery FAQ}
  - {action: click, target: Edit}
  - {action: type, target: Parent task, value: '2'}
  - {action: click, target: Submit}
  goals:
  - Set the parent task of Update delivery FAQ to issue 2.
  - 'Nest the delivery FAQ ticket under #2.'
  - The FAQ rewrite is really part of the export work, so make issue 3 a subtask of issue 2.
  - '#3 should be a child of #2'
  near_goals:
  - Set the parent task of Update delivery FAQ to issue 1.
  - 'Nest #2 under the delivery FAQ ticket.'
  - The FAQ rewrite is really part of the export work, so make issue 3 a duplicate of issue 2.
- name: '115'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Checkout fails with expired voucher}
  - {action: click, target: 'Edit #1'}
  - {action: select, target: Status, value: Rejected}
  - {action: click, target: Submit}
  goals:
  - Set the status of Checkout fails with expired voucher to Rejected.
  - Turn down the bug report about expired vouchers.
  - Old vouchers are meant to fail. Reject issue 1, but don't delete it.
  - Reject the checkout voucher bug
  near_goals:
  - Set the status of Checkout fails with expired voucher to Resolved.
  - Erase the bug report about expired vouchers.
  - Reject the accented letters bug
- name: '116'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Checkout fails with expired voucher}
  - {action: click, target: 'Actions #2'}
  - {action: click, target: Delete issue}
  - {action: click, target: OK}
  goals:
  - Delete the issue Checkout fails with expired voucher.
  - Get rid of the expired voucher ticket for good.
  - Issue 1 was filed by mistake; remove it from the tracker altogether.
  - 'Please delete Web Shop bug #1.'
  near_goals:
  - Close the issue Checkout fails with expired voucher.
  - Get rid of the hours logged on the expired voucher ticket for good.
  - Issue 10 was filed by mistake; remove it from the tracker altogether.
- name: '117'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Checkout fails with expired voucher}
  - {action: click, target: Unwatch}
  goals:
  - Unwatch the issue Checkout fails with expired voucher.
  - Stop following the expired voucher bug for me.
  - Issue 1 is flooding my inbox. Take me off its watchers, though it stays assigned to me.
  - 'Unsubscribe me from #1'
  near_goals:
  - Watch the issue Checkout fails with expired voucher.
  - Stop following the invoice rounding bug for me.
  - Issue 1 is flooding my inbox. Take me off as its assignee.
- name: '118'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Checkout fails with expired voucher}
  - {action: click, target: 'Edit #1'}
  - {action: select, target: Target version, value: '2.0'}
  - {action: select, target: Category, value: Interface}
  - {action: select, target: Priority, value: High}
  - {action: click, target: Submit}
  goals:
  - On Checkout fails with expired voucher, set target version 2.0, category Interface and priority High.
  - Push the voucher bug to release 2.0, file it under Interface and bump it to high.
  - We triaged issue 1 today. It needs to become a High priority Interface item planned for 2.0.
  - '#1: High, Interface, version 2.0'
  near_goals:
  - On Checkout fails with expired voucher, set target version 2.0 and priority High.
  - Push the voucher bug to release 2.0, file it under Backend and bump it to high.
  - '#1: Urgent, Interface, version 2.0'
- name: '119'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Checkout fails with expired voucher}
  - {action: click, target: 'Edit #1'}
  - {action: select, target: Target version, value: '2.0'}
  - {action: select, target: Priority, value: High}
  - {action: click, target: Submit}
  goals:
  - Change Checkout fails with expired voucher to target version 2.0 and priority High.
  - Schedule the voucher bug for the 2.0 release and raise it to high.
  - More customers are hitting issue 1. Make it High and plan it for 2.0; its category is fine.
  - Issue 1 to version 2.0, high priority please
  near_goals:
  - Change Checkout fails with expired voucher to target version 2.0, category Interface and priority High.
  - Schedule the voucher bug for the 2.0 release.
  - Issue 4 to version 2.0, high priority please
- name: '120'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Nightly backup exceeds its window}
  - {action: click, target: Edit}
  - {action: check, target: Private, value: 'on'}
  - {action: type, target: Private notes, value: Disk array is nearly full}
  - {action: click, target: Submit}
  goals:
  - Make the issue Nightly backup exceeds its window private and add the note "Disk array is nearly full".
  - Mark the whole backup ticket confidential and comment Disk array is nearly full on it.
  - Outsiders shouldn't see issue 10 at all. Turn it private, with a comment saying "Disk array is nearly full".
  - '#10: set issue to private; note: Disk array is nearly full'
  near_goals:
  - Add the private note "Disk array is nearly full" to the issue Nightly backup exceeds its window.
  - Mark the whole backup ticket confidential and retitle it Disk array is nearly full.
  - Outsiders shouldn't see issue 9 at all. Turn it private, with a comment saying "Disk array is nearly full".
- name: '121'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Nightly backup exceeds its window}
  - {action: click, target: Edit}
  - {action: type, target: Private notes, value: Disk array is nearly full}
  - {action: check, target: Private notes, value: 'on'}
  - {action: click, target: Submit}
  goals:
  - Add the private note "Disk array is nearly full" to Nightly backup exceeds its window.
  - 'Leave an internal-only remark on the backup ticket: Disk array is nearly full'
  - Issue 10 itself must stay visible, but comment "Disk array is nearly full" on it privately.
  - 'Private comment on #10: Disk array is nearly full'
  near_goals:
  - Add the public note "Disk array is nearly full" to Nightly backup exceeds its window.
  - 'Leave an internal-only remark on the certificate ticket: Disk array is nearly full'
  - 'Make #10 private and comment: Disk array is nearly full'
- name: '122'
  steps:
  - {action: click, target: Mobile App}
  - {action: click, target: Issues}
  - {action: click, target: New issue}
  - {action: type, target: Subject, value: Login button overlaps keyboard}
  - {action: select, target: Assignee, value: Grace Okafor}
  - {action: check, target: Tomas Lindqvist, value: 'on'}
  - {action: click, target: Create}
  goals:
  - Create a Mobile App issue "Login button overlaps keyboard", assigned to Grace Okafor, with Tomas Lindqvist as watcher.
  - Report Login button overlaps keyboard for the mobile app; Grace fixes it and Tomas is kept informed.
  - QA found a layout glitch. File "Login button overlaps keyboard" in Mobile App for Grace, and let Tomas follow it.
  - 'New bug in Mobile App: Login button overlaps keyboard (watcher Tomas, assignee Grace)'
  near_goals:
  - Create a Mobile App issue "Login button overlaps keyboard", assigned to Tomas Lindqvist, with Grace Okafor as watcher.
  - Report Login button overlaps keyboard for the mobile app; Grace fixes it and Priya is kept informed.
  - QA found a layout glitch. File "Login button overlaps keyboard" in Mobile App for Grace.
- name: '123'
  steps:
  - {action: click, target: Mobile App}
  - {action: click, target: Issues}
  - {action: click, target: New issue}
  - {action: type, target: Subject, value: Login button overlaps keyboard}
  - {action: select, target: Assignee, value: Tomas Lindqvist}
  - {action: check, target: Grace Okafor, value: 'on'}
  - {action: click, target: Create}
  goals:
  - In Mobile App, add the issue "Login button overlaps keyboard" with assignee Tomas Lindqvist and watcher Grace Okafor.
  - Give Tomas a new mobile app bug, Login button overlaps keyboard, and copy Grace in on it.
  - 'Grace only wants updates, Tomas will do the work: open "Login button overlaps keyboard" in Mobile App.'
  - Mobile App bug Login button overlaps keyboard, owned by Tomas, followed by Grace
  near_goals:
  - In Web Shop, add the issue "Login button overlaps keyboard" with assignee Tomas Lindqvist and watcher Grace Okafor.
  - Give Grace a new mobile app bug, Login button overlaps keyboard, and copy Tomas in on it.
  - Mobile App feature Login button overlaps keyboard, owned by Tomas, followed by Grace
- name: '124'
  steps:
  - {action: click, target: Mobile App}
  - {action: click, target: Issues}
  - {action: click, target: New issue}
  - {action: type, target: Subject, value: Login button overlaps keyboard}
  - {action: select, target: Priority, value: High}
  - {action: type, target: Due date, value: '2027-02-12'}
  - {action: type, target: Estimated time, value: '3'}
  - {action: click, target: Create}
  goals:
  - Create the Mobile App bug "Login button overlaps keyboard" with priority High, due date 2027-02-12 and estimated time 3 hours.
  - 'File Login button overlaps keyboard for the mobile app: high priority, about 3 hours of work, needed by 12 February 2027.'
  - No owner yet, but open "Login button overlaps keyboard" in Mobile App as High with a 3 h estimate and a Feb 12, 2027 deadline.
  - 'Mobile App ticket: Login button overlaps keyboard, High, 3h estimate, due 2027-02-12'
  near_goals:
  - Create the Mobile App bug "Login button overlaps keyboard" with priority High, start date 2027-02-12 and estimated time 3 hours.
  - 'File Login button overlaps keyboard for the mobile app: high priority, needed by 12 February 2027.'
  - 'Mobile App ticket: Login button overlaps keyboard, Low, 3h estimate, due 2027-02-12'
- name: '125'
  steps:
  - {action: click, target: Spent time}
  - {action: click, target: Edit, row: 12/31/2026}
  - {action: type, target: Hours, value: '4'}
  - {action: click, target: Save}
  goals:
  - Change Priya Nair's time entry on Add CSV export to order history to 4 hours.
  - Correct what Priya booked for the CSV export on 31 December to 4 hours.
  - 'Priya under-reported: her 1:30 on feature #2 should be 4 hours. Fix the entry.'
  - 'Existing time log for #2: make it 4h'
  near_goals:
  - Add a new time entry of 4 hours on Add CSV export to order history.
  - Correct what Tomas booked for the delivery FAQ on 30 December to 4 hours.
  - 'Estimate for #2: make it 4h'
- name: '126'
  steps:
  - {action: click, target: Spent time}
  - {action: click, target: Edit, row: 12/30/2026}
  - {action: type, target: Hours, value: '4'}
  - {action: click, target: Save}
  goals:
  - Edit Tomas Lindqvist's time entry on Update delivery FAQ to 4 hours.
  - Tomas really worked 4 hours on the delivery FAQ on December 30; fix his timesheet line.
  - 'The invoice is short. Raise the 2:00 logged on support #3 to 4 hours, still under Design.'
  - 'Set the hours of the time entry for #3 to 4'
  near_goals:
  - Edit Tomas Lindqvist's time entry on Update delivery FAQ to 3 hours.
  - Grace really worked 4 hours on the search bug on December 29; fix her timesheet line.
  - 'The invoice is short. Raise the 2:00 logged on support #3 to 4 hours, and move it to Development.'
- name: '127'
  steps:
  - {action: click, target: Spent time}
  - {action: click, target: Delete, row: 12/31/2026}
  - {action: click, target: OK}
  goals:
  - Delete Priya Nair's time entry on Add CSV export to order history.
  - Strike the hour and a half Priya booked on New Year's Eve.
  - 'The 1:30 on feature #2 was entered by mistake. Remove that entry but keep the issue.'
  - Remove the time logged on the CSV export
  near_goals:
  - Delete Priya Nair's issue Add CSV export to order history.
  - 'The 1:00 on bug #1 was entered by mistake. Remove that entry but keep the issue.'
  - Double the time logged on the CSV export
- name: '128'
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Add CSV export to order history}
  - {action: click, target: Log time}
  - {action: type, target: Hours, value: '4'}
  - {action: select, target: Activity *, value: Development}
  - {action: click, target: Create}
  goals:
  - Log 4 hours of Development on Add CSV export to order history.
  - I spent 4 hours coding the CSV export today; put that on my timesheet.
  - Priya's entry is right as it is. Add another 4 development hours to issue 2 for me.
  - 'New time entry on #2: 4h, Development'
  near_goals:
  - Log 4 hours of Design on Add CSV export to order history.
  - I spent 4 hours coding the dark theme today; put that on my timesheet.
  - 'Change the time entry on #2 to 4h, Development'
- name: '129'
  steps:
  - {action: click, target: Spent time}
  - {action: click, target: Log time}
  - {action: select, target: Project, value: Mobile App}
  - {action: type, target: Date, value: '2026-12-30'}
  - {action: type, target: Hours, value: '1.5'}
  - {action: type, target: Comment, value: Icon sketches}
  - {action: select, target: Activity *, value: Design}
  - {action: click, target: Create}
  goals:
  - Log 1.5 hours of Design in Mobile App on 2026-12-30 with the comment "Icon sketches".
  - Book 1.5 design hours to the mobile app for 30 December 2026, described as Icon sketches.
  - I forgot my timesheet on Dec 30, 2026. Add "Icon sketches", 1.5 h of design, to Mobile App for that day.
  - 'Time entry: Mobile App, 2026-12-30, 1.5h, Design, Icon sketches'
  near_goals:
  - Log 1.5 hours of Design in Mobile App on 2026-12-31 with the comment "Icon sketches".
  - Book 1.5 design hours to the mobile app for 30 December 2026.
  - I forgot my timesheet on Dec 30, 2026. Add "Icon sketches", 1.5 h of design, to Web Shop for that day.
- name: '130'
  steps:
  - {action: click, target: Spent time}
  - {action: click, target: Log time}
  - {action: select, target: Project, value: Mobile App}
  - {action: type, target: Hours, value: '1.5'}
  - {action: select, target: Activity *, value: Design}
  - {action: click, target: Create}
  goals:
  - Log 1.5 hours of Design time in the Mobile App project.
  - Put 1.5 hours of design work for the mobile app on my timesheet.
  - It wasn't for any particular ticket, but record 1.5 design hours against Mobile App.
  - 'Mobile App, today, 1.5h Design: log it'
  near_goals:
  - Log 1.5 hours of Design time in the Mobile App project with the comment "Icon sketches".
  - Put 1.5 hours of programming for the mobile app on my timesheet.
  - 'Mobile App, yesterday, 1.5h Design: log it'
- name: '131'
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Settings}
  - {action: click, target: Members}
  - {action: click, target: Delete, row: Priya Nair}
  goals:
  - Remove Priya Nair from the members of Web Shop.
  - Take Priya off the web shop team.
  - Priya has moved to other work. End her Web Shop membership, but keep her account.
  - 'Web Shop members: drop Priya'
  near_goals:
  - Remove Grace Okafor from the members of Web Shop.
  - Take Priya off the mobile app team.
  - Priya has moved to other work. Lock her account, but keep her Web Shop membership.
- name: '132'
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Settings}
  - {action: click, target: Members}
  - {action: click, target: Edit, row: Priya Nair}
  - {action: check, target: Manager, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Add the Manager role to Priya Nair in Web Shop.
  - Let Priya manage the web shop project as well as develop on it.
  - I'm away in February, so make Priya a Web Shop manager too. She stays a developer.
  - Priya's Web Shop roles should be Developer plus Manager
  near_goals:
  - Add the Reporter role to Priya Nair in Web Shop.
  - Let Priya manage the web shop project and no longer develop on it.
  - I'm away in February, so make Priya a site administrator too. She stays a developer.
- name: '133'
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Settings}
  - {action: click, target: Members}
  - {action: click, target: Edit, row: Priya Nair}
  - {action: check, target: Reporter, value: 'on'}
  - {action: check, target: Developer, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Change Priya Nair's role in Web Shop from Developer to Reporter.
  - Demote Priya to just a reporter on the web shop.
  - Priya no longer writes code for Web Shop. Keep her as a member, with Reporter as her only role.
  - 'Web Shop: Priya gets Reporter instead of Developer'
  near_goals:
  - Change Priya Nair's role in Web Shop from Developer to Manager.
  - Demote Tomas to just a reporter on the web shop.
  - 'Web Shop: Priya gets Reporter on top of Developer'
- name: '134'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Users}
  - {action: click, target: Lock, row: priya}
  goals:
  - Lock the user priya.
  - Stop Priya Nair from signing in.
  - Priya is on sabbatical until June — suspend her account without deleting it.
  - Please freeze the account of priya@example.org.
  near_goals:
  - Delete the user priya.
  - Stop Grace Okafor from signing in.
  - Priya is back from her sabbatical — reactivate her account.
- name: '135'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Users}
  - {action: click, target: priya}
  - {action: check, target: Administrator, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Make the user priya an administrator.
  - Give Priya Nair full control of the whole site.
  - Someone has to manage accounts while I'm away; grant Priya admin rights.
  - Admin flag on for Priya Nair
  near_goals:
  - Make the user tomas an administrator.
  - Give Priya Nair the manager role on Web Shop.
  - Someone has to manage accounts while I'm away; grant Priya admin rights and make her change her password.
- name: '136'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Users}
  - {action: click, target: priya}
  - {action: check, target: Must change password at next logon, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Require priya to change her password at next logon.
  - Make Priya pick a new password the next time she signs in.
  - Priya still uses her starter password. Force a change at her next login, without locking her out.
  - 'Priya Nair: must change password'
  near_goals:
  - Require grace to change her password at next logon.
  - Generate a new password for Priya now.
  - Priya still uses her starter password. Force a change at her next login, and lock her account.
- name: '137'
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Settings}
  - {action: click, target: Versions}
  - {action: click, target: Edit, row: '1.0'}
  - {action: select, target: Status, value: locked}
  - {action: click, target: Save}
  goals:
  - Set the status of Web Shop version 1.0 to locked.
  - Lock the web shop's January release so that no more tickets can be added.
  - Scope is final for Web Shop 1.0. Lock that version, but don't close it yet.
  - Lock milestone 1.0 in Web Shop
  near_goals:
  - Set the status of Web Shop version 1.0 to closed.
  - Lock the web shop's March release so that no more tickets can be added.
  - Lock milestone 1.0 in Mobile App
- name: '138'
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Settings}
  - {action: click, target: Versions}
  - {action: click, target: Edit, row: '1.0'}
  - {action: select, target: Status, value: closed}
  - {action: click, target: Save}
  goals:
  - Close version 1.0 of Web Shop.
  - The web shop release due on 31 January is finished; mark it closed.
  - We shipped early! Close the Web Shop 1.0 milestone, leaving 2.0 open.
  - 'Web Shop versions: 1.0 to closed'
  near_goals:
  - Delete version 1.0 of Web Shop.
  - The web shop release due on 31 January is frozen; mark it locked.
  - We shipped early! Close the Web Shop 2.0 milestone, leaving 1.0 open.
- name: '139'
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Settings}
  - {action: click, target: Versions}
  - {action: click, target: Edit, row: '2.0'}
  - {action: type, target: Due date, value: '2027-04-15'}
  - {action: click, target: Save}
  goals:
  - Set the due date of Web Shop version 2.0 to 2027-04-15.
  - Postpone the web shop's March release to 15 April 2027.
  - Translations are late, so Web Shop 2.0 slips to April 15, 2027. Update the milestone.
  - 'Web Shop 2.0 deadline: 2027-04-15'
  near_goals:
  - Set the due date of Web Shop version 1.0 to 2027-04-15.
  - Postpone the web shop's March release to 15 May 2027.
  - Translations are late, so Web Shop 2.0 slips to April 15, 2027. Update the milestone and lock it.
- name: '140'
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Settings}
  - {action: click, target: Versions}
  - {action: click, target: Edit, row: '1.0'}
  - {action: type, target: Due date, value: '2027-04-15'}
  - {action: click, target: Save}
  goals:
  - Change the due date of version 1.0 in Web Shop to 2027-04-15.
  - Delay the web shop's first release until 15 April 2027.
  - January isn't realistic. Move Web Shop 1.0 to April 15, 2027 and leave 2.0 alone.
  - Reschedule Web Shop milestone 1.0 for 2027-04-15
  near_goals:
  - Change the due date of version 1.0 in Office IT to 2027-04-15.
  - Delay the web shop's second release until 15 April 2027.
  - Create a Web Shop milestone 1.1 for 2027-04-15
- name: '141'
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Settings}
  - {action: click, target: Versions}
  - {action: click, target: Delete, row: '2.0'}
  - {action: click, target: OK}
  goals:
  - Delete version 2.0 from Web Shop.
  - Scrap the web shop milestone that is due in March.
  - We're only planning one release now; remove 2.0 from Web Shop's versions.
  - Get rid of Web Shop release 2.0, please.
  near_goals:
  - Close version 2.0 in Web Shop.
  - Scrap the web shop milestone that is due in January.
  - We're only planning one release now; remove 2.0 from Mobile App's versions.
- name: '142'
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Roadmap}
  - {action: click, target: New version}
  - {action: type, target: Name, value: Loyalty}
  - {action: click, target: Create}
  goals:
  - Create a version named "Loyalty" in Web Shop.
  - Add a milestone called Loyalty to the web shop's plan.
  - Reward points will ship on their own, date unknown. Put a "Loyalty" release on the Web Shop roadmap.
  - 'New Web Shop version: Loyalty'
  near_goals:
  - Create an issue category named "Loyalty" in Web Shop.
  - Add a milestone called Loyalty to the mobile app's plan.
  - 'New Web Shop version: Loyalty, due 1 June 2027'
- name: '143'
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Settings}
  - {action: click, target: Issue categories}
  - {action: click, target: New category}
  - {action: type, target: Name, value: Loyalty}
  - {action: click, target: Create}
  goals:
  - Add the issue category "Loyalty" to Web Shop.
  - I want to be able to classify web shop tickets under Loyalty; set that up.
  - Backend and Interface don't cover reward points. Give Web Shop a third category, "Loyalty".
  - New category Loyalty in Web Shop
  near_goals:
  - Add the forum "Loyalty" to Web Shop.
  - Backend and Interface don't cover reward points. Give Web Shop a third category, "Loyalty", assigned to Grace.
  - Rename category Backend to Loyalty in Web Shop
- name: '144'
  steps:
  - {action: click, target: New project}
  - {action: type, target: Name, value: Loyalty}
  - {action: click, target: Create}
  goals:
  - Create a project named "Loyalty".
  - Start a fresh top-level project space called Loyalty.
  - The rewards scheme has outgrown Web Shop, so set up "Loyalty" as a project of its own.
  - 'New public project: Loyalty'
  near_goals:
  - Create a group named "Loyalty".
  - Start a Web Shop subproject called Loyalty.
  - 'New private project: Loyalty'
- name: '145'
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Settings}
  - {action: click, target: 'Forums #2'}
  - {action: click, target: New forum}
  - {action: type, target: Name, value: Loyalty}
  - {action: type, target: Description, value: Points and rewards ideas}
  - {action: click, target: Create}
  goals:
  - Create a forum "Loyalty" in Web Shop with the description "Points and rewards ideas".
  - Open a discussion board for the web shop called Loyalty, described as Points and rewards ideas.
  - Brainstorming clutters the tickets. Give Web Shop a "Loyalty" board, with "Points and rewards ideas" as its blurb.
  - 'Web Shop forum: name Loyalty, description Points and rewards ideas'
  near_goals:
  - Create a forum "Points and rewards ideas" in Web Shop with the description "Loyalty".
  - Open a milestone for the web shop called Loyalty, described as Points and rewards ideas.
  - Brainstorming clutters the tickets. Give Office IT a "Loyalty" board, with "Points and rewards ideas" as its blurb.
- name: '146'
  steps:
  - {action: click, target: News}
  - {action: click, target: Add news}
  - {action: select, target: Project, value: Web Shop}
  - {action: type, target: Title, value: Launch moved to March}
  - {action: type, target: Description *, value: Testing needs two more weeks.}
  - {action: click, target: Create}
  goals:
  - Add news to Web Shop titled "Launch moved to March" with the description "Testing needs two more weeks."
  - Announce to the web shop project, under the headline Launch moved to March, that Testing needs two more weeks.
  - 'Leave the old announcement up, and publish a new Web Shop one: "Launch moved to March", body "Testing needs two more weeks."'
  - 'Web Shop news post. Title: Launch moved to March. Text: Testing needs two more weeks.'
  near_goals:
  - Add news to Mobile App titled "Launch moved to March" with the description "Testing needs two more weeks."
  - 'Rewrite the old Web Shop announcement: "Launch moved to March", body "Testing needs two more weeks."'
  - 'Web Shop issue. Title: Launch moved to March. Text: Testing needs two more weeks.'
- name: '147'
  steps:
  - {action: click, target: News}
  - {action: click, target: Web Shop 1.0 is planned}
  - {action: click, target: Edit}
  - {action: type, target: Title, value: Launch moved to March}
  - {action: click, target: Save}
  goals:
  - Change the title of the news "Web Shop 1.0 is planned" to "Launch moved to March".
  - Make the headline of the web shop announcement read Launch moved to March.
  - Plans changed. Retitle the Web Shop news item "Launch moved to March", keeping its body.
  - Rename the Web Shop 1.0 news post to Launch moved to March
  near_goals:
  - Change the summary of the news "Web Shop 1.0 is planned" to "Launch moved to March".
  - Make the headline of the Office IT announcement read Launch moved to March.
  - Plans changed. Reply to the Web Shop news item with "Launch moved to March", keeping its body.
- name: '148'
  steps:
  - {action: click, target: News}
  - {action: click, target: Web Shop 1.0 is planned}
  - {action: click, target: Add a comment}
  - {action: type, target: Comment, value: Launch moved to March}
  - {action: click, target: Add}
  goals:
  - Add the comment "Launch moved to March" to the news "Web Shop 1.0 is planned".
  - Reply under the web shop announcement with Launch moved to March.
  - People still expect January. Write "Launch moved to March" beneath the Web Shop news item, without editing the item.
  - 'Comment on Web Shop''s news post: Launch moved to March'
  near_goals:
  - Add the comment "Launch moved to March" to the news "Mobile App 1.0 is planned".
  - Publish a web shop announcement called Launch moved to March.
  - 'Retitle Web Shop''s news post: Launch moved to March'
- name: '149'
  steps:
  - {action: click, target: News}
  - {action: click, target: Web Shop 1.0 is planned}
  - {action: click, target: Delete}
  - {action: click, target: OK}
  goals:
  - Delete the news "Web Shop 1.0 is planned".
  - Take down the web shop announcement.
  - 'It went out too early: remove the news item about Web Shop 1.0, but keep the version.'
  - Please delete Alex Morgan's Web Shop news post.
  near_goals:
  - Unwatch the news "Web Shop 1.0 is planned".
  - Take down the mobile app announcement.
  - 'It went out too early: remove the version Web Shop 1.0, but keep the news item.'
- name: '150'
  steps:
  - {action: click, target: News}
  - {action: click, target: Web Shop 1.0 is planned}
  - {action: click, target: Unwatch}
  goals:
  - Unwatch the news "Web Shop 1.0 is planned".
  - Stop notifying me about the web shop announcement.
  - The replies are getting noisy. Unsubscribe me from the Web Shop 1.0 news item, but leave it up.
  - Unfollow the Web Shop news post
  near_goals:
  - Watch the news "Web Shop 1.0 is planned".
  - Stop notifying me about the Office IT announcement.
  - Remove the Web Shop news post
- name: '151'
  steps:
  - {action: click, target: News}
  - {action: click, target: Mobile App 1.0 is planned}
  - {action: click, target: Delete}
  - {action: click, target: OK}
  goals:
  - Delete the news "Mobile App 1.0 is planned".
  - Pull the announcement that Priya posted.
  - The app release is on hold, so remove the Mobile App news item.
  - Mobile App's news post can go; delete it.
  near_goals:
  - Delete the news "Office IT 1.0 is planned".
  - Pull the announcement that Alex posted.
  - The app release is on hold, so unfollow the Mobile App news item.
- name: '152'
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Wiki}
  - {action: click, target: Expenses}
  - {action: click, target: 'Edit #2'}
  - {action: type, target: Parent page, value: Send receipts within 14 days.}
  - {action: click, target: Save}
  goals:
  - Replace the text of the Web Shop wiki page Expenses with "Send receipts within 14 days."
  - The web shop's page on claiming expenses should now just say Send receipts within 14 days.
  - Finance tightened the rule. Rewrite Expenses in the Web Shop wiki as "Send receipts within 14 days."
  - 'Web Shop wiki, Expenses, new content: Send receipts within 14 days.'
  near_goals:
  - Replace the text of the Web Shop wiki page Leave Policy with "Send receipts within 14 days."
  - Finance tightened the rule. Rewrite Expenses in the Web Shop wiki as "Send receipts within 14 days." and move it under Onboarding.
  - 'Web Shop wiki, Expenses, edit comment: Send receipts within 14 days.'
- name: '153'
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Wiki}
  - {action: click, target: Expenses}
  - {action: click, target: 'Edit #2'}
  - {action: select, target: Parent page, value: Onboarding}
  - {action: click, target: Save}
  goals:
  - Set the parent page of Expenses to Onboarding in the Web Shop wiki.
  - Tuck the web shop's expenses page under the onboarding one.
  - New hires can't find it. Move Expenses beneath Onboarding in the Web Shop wiki, text unchanged.
  - 'Web Shop wiki: make Expenses a child of Onboarding'
  near_goals:
  - Set the parent page of Onboarding to Expenses in the Web Shop wiki.
  - Tuck the web shop's expenses page under the leave policy one.
  - 'Web Shop wiki: rename Expenses to Onboarding'
- name: '154'
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Wiki}
  - {action: click, target: Expenses}
  - {action: click, target: Watch}
  goals:
  - Watch the Expenses page of the Web Shop wiki.
  - Let me know whenever the web shop's expenses page changes.
  - Finance keeps altering the rules, so subscribe me to Expenses in the Web Shop wiki.
  - Follow Web Shop wiki page Expenses
  near_goals:
  - Lock the Expenses page of the Web Shop wiki.
  - Let me know whenever the web shop's onboarding page changes.
  - Finance keeps altering the rules, so unsubscribe me from Expenses in the Web Shop wiki.
- name: '156'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Users}
  - {action: click, target: New user}
  - {action: type, target: Login, value: mbauer}
  - {action: type, target: First name, value: Mira}
  - {action: type, target: Last name, value: Bauer}
  - {action: type, target: Email *, value: mira@example.org}
  - {action: check, target: Generate password, value: 'on'}
  - {action: click, target: Create}
  goals:
  - Create the user "mbauer", first name "Mira", last name "Bauer", email "mira@example.org", with a generated password.
  - Set up an account for Mira Bauer (mira@example.org) under the username mbauer, and let the system pick her password.
  - Mira Bauer starts on Monday. Add her as "mbauer" with "mira@example.org" and an automatic password; no admin rights.
  - New user mbauer, Mira Bauer, mira@example.org, generate password
  near_goals:
  - Create the administrator "mbauer", first name "Mira", last name "Bauer", email "mira@example.org", with a generated password.
  - Set up an account for Mira Bauer (mira@example.org) under the username mirab, and let the system pick her password.
  - New user mbauer, Mira Bauer, mira@example.org, generate password, language German
- name: '157'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Users}
  - {action: click, target: New user}
  - {action: type, target: Login, value: mbauer}
  - {action: type, target: First name, value: Mira}
  - {action: type, target: Last name, value: Bauer}
  - {action: type, target: Email *, value: mira@example.org}
  - {action: check, target: Administrator, value: 'on'}
  - {action: check, target: Generate password, value: 'on'}
  - {action: click, target: Create}
  goals:
  - Create an administrator with login "mbauer", name "Mira" "Bauer", email "mira@example.org" and a generated password.
  - 'Give Mira Bauer an account with full site rights: username mbauer, address mira@example.org, random password.'
  - Our new sysadmin is Mira Bauer. Add her as admin "mbauer", "mira@example.org", with an auto-generated password.
  - 'New admin: mbauer / Mira Bauer / mira@example.org, password generated'
  near_goals:
  - Create a regular user with login "mbauer", name "Mira" "Bauer", email "mira@example.org" and a generated password.
  - 'Give Mira Bauer an account with full site rights: username mbauer, address bauer@example.org, random password.'
  - Our new sysadmin is Mira Bauer. Add her as admin "mbauer", "mira@example.org", with an auto-generated password she must change at first login.
- name: '158'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Settings}
  - {action: click, target: Authentication}
  - {action: select, target: Session maximum lifetime, value: 8 hours}
  - {action: click, target: Save}
  goals:
  - Set the session maximum lifetime to 8 hours.
  - Sign everyone out 8 hours after they log in, however active they are.
  - The auditors dislike endless logins. Cap the total length of a session at 8 hours.
  - Sessions should last 8 hours at most
  near_goals:
  - Set the session inactivity timeout to 8 hours.
  - Sign everyone out 12 hours after they log in, however active they are.
  - Sessions should last 8 hours at most and time out after 1 idle hour
- name: '159'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Settings}
  - {action: click, target: Authentication}
  - {action: select, target: Session inactivity timeout, value: 8 hours}
  - {action: click, target: Save}
  goals:
  - Set the session inactivity timeout to 8 hours.
  - Log people out once they've been idle for 8 hours.
  - Laptops get left on overnight. Expire sessions after 8 hours without activity, leaving the maximum lifetime off.
  - 'Idle timeout: 8 hours'
  near_goals:
  - Set the session maximum lifetime to 8 hours.
  - Log people out once they've been idle for 2 hours.
  - 'Idle timeout: disabled'
- name: '160'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Settings}
  - {action: click, target: Authentication}
  - {action: type, target: Minimum password length, value: '12'}
  - {action: check, target: digits, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Set the minimum password length to 12 and require digits.
  - Passwords must be at least 12 characters long and contain a number.
  - Our policy changed — enforce 12 or more characters with a digit in every password.
  - 'Password rules: min 12, digits required'
  near_goals:
  - Set the minimum password length to 12 and require special characters.
  - Passwords must be at least 12 characters long.
  - Our policy changed — enforce 10 or more characters with a digit in every password.
- name: '161'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Settings}
  - {action: click, target: Authentication}
  - {action: select, target: Self-registration, value: disabled}
  - {action: click, target: Save}
  goals:
  - Disable self-registration.
  - Don't let visitors sign up for accounts themselves.
  - We get spam accounts every day, so switch sign-ups off.
  - In the authentication settings, turn off self-registration please.
  near_goals:
  - Disable autologin.
  - Don't let visitors reset their passwords themselves.
  - We get spam accounts every day, so switch sign-ups to email activation.
- name: '162'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Settings}
  - {action: click, target: Authentication}
  - {action: select, target: Autologin, value: disabled}
  - {action: click, target: Save}
  goals:
  - Set Autologin to disabled.
  - Take away the "stay logged in" option.
  - People share the warehouse PCs; turn off remember-me logins.
  - No more automatic login, please
  near_goals:
  - Set Autologin to 7 days.
  - Take away the two-factor option.
  - People share the warehouse PCs; turn off remember-me logins and self-registration.
- name: '163'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Settings}
  - {action: type, target: Search results per page, value: '30'}
  - {action: click, target: Save}
  goals:
  - Set search results per page to 30.
  - Show 30 hits at a time when someone searches.
  - Ten matches a page means too much paging. Make search list 30 for everyone.
  - 'Search page size: 30'
  near_goals:
  - Set days displayed on project activity to 30.
  - Show 50 hits at a time when someone searches.
  - 'Atom feed size: 30'
- name: '164'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Settings}
  - {action: type, target: Days displayed on project activity, value: '30'}
  - {action: click, target: Save}
  goals:
  - Set the days displayed on project activity to 30.
  - Have the activity stream go back 30 days.
  - We review monthly, so the activity view should cover 30 days rather than 10.
  - 'Project activity window: 30 days'
  near_goals:
  - Set the days displayed on project activity to 3.
  - Have the search show 30 results a page.
  - 'Autologin window: 30 days'
- name: '165'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Settings}
  - {action: click, target: Issue tracking}
  - {action: type, target: Issues export limit, value: '1000'}
  - {action: click, target: Save}
  goals:
  - Set the issues export limit to 1000.
  - Let people download up to 1000 tickets in one export.
  - Our CSV reports get cut off at 500 issues. Raise that cap to 1000.
  - 'Max exported issues: 1000'
  near_goals:
  - Set the gantt chart item limit to 1000.
  - Let people download up to 2000 tickets in one export.
  - Our CSV reports get cut off at 500 issues. Raise that cap and the gantt one to 1000.
- name: '166'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Settings}
  - {action: click, target: Issue tracking}
  - {action: type, target: Maximum number of items displayed on the gantt chart, value: '1000'}
  - {action: click, target: Save}
  goals:
  - Set the maximum number of items displayed on the gantt chart to 1000.
  - Allow up to 1000 rows on the gantt timeline.
  - The gantt gets truncated at 500 entries; double that to 1000, leaving the export limit.
  - Gantt item cap 1000
  near_goals:
  - Set the maximum number of months displayed on the gantt chart to 1000.
  - Allow up to 1000 rows in an issue export.
  - Gantt item cap 100
- name: '167'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Settings}
  - {action: click, target: Issue tracking}
  - {action: check, target: Saturday, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Remove Saturday from the non-working days.
  - Count Saturdays as workdays.
  - Support now runs six days a week. Make Saturday a working day; Sunday stays off.
  - Saturday shouldn't be a day off in the issue tracking settings
  near_goals:
  - Remove Sunday from the non-working days.
  - Count Saturdays and Sundays as workdays.
  - Friday should be a day off in the issue tracking settings
- name: '168'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Settings}
  - {action: click, target: Issue tracking}
  - {action: check, target: Friday, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Add Friday to the non-working days.
  - Treat Fridays as days off when scheduling.
  - We've moved to a four-day week, so mark Friday as non-working alongside the weekend.
  - Non-working days should be Friday, Saturday and Sunday
  near_goals:
  - Add Monday to the non-working days.
  - Treat Fridays as workdays when scheduling.
  - We've moved our weekend, so mark Friday as non-working instead of Sunday.
- name: '169'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Groups}
  - {action: click, target: New group}
  - {action: type, target: Name, value: Review}
  - {action: click, target: Create}
  goals:
  - Create a group named "Review".
  - Set up a team of users called Review.
  - I'll add the people later; for now just make a "Review" user group.
  - 'New group: Review'
  near_goals:
  - Create a role named "Review".
  - Make a "Review" user group and add Grace to it.
  - 'New project: Review'
- name: '170'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Issue statuses}
  - {action: click, target: New status}
  - {action: type, target: Name, value: Review}
  - {action: click, target: Create}
  goals:
  - Create the issue status "Review".
  - Add a stage called Review that tickets can be in.
  - Work gets checked before it's resolved. Add a "Review" status, which doesn't count as closed.
  - 'New status: Review'
  near_goals:
  - Create the issue priority "Review".
  - Work gets checked before it's resolved. Add a "Review" status, which counts as closed.
  - Rename status Feedback to Review
- name: '171'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Roles and permissions}
  - {action: click, target: New role}
  - {action: type, target: Name, value: Review}
  - {action: click, target: Create}
  goals:
  - Create a role named "Review".
  - Add a new permission profile for project members, called Review.
  - Developer and Reporter don't suit our auditors. Add a "Review" role with the default permissions.
  - 'New role: Review'
  near_goals:
  - Create a group named "Review".
  - Developer and Reporter don't suit our auditors. Rename the Reporter role to "Review".
  - 'New tracker: Review'
- name: '172'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Enumerations}
  - {action: click, target: Delete, row: Immediate}
  - {action: click, target: OK}
  goals:
  - Delete the issue priority Immediate.
  - Get rid of the highest priority level for good.
  - Urgent is enough for us; remove Immediate from the enumerations entirely.
  - Erase the Immediate priority
  near_goals:
  - Deactivate the issue priority Immediate.
  - Get rid of the lowest priority level for good.
  - Immediate is enough for us; remove Urgent from the enumerations entirely.
- name: '173'
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Enumerations}
  - {action: click, target: Immediate}
  - {action: check, target: Active, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Make the issue priority Immediate inactive.
  - Stop offering Immediate as a priority, without erasing it.
  - Everyone abuses the top priority. Switch Immediate off; we may want it back later.
  - Deactivate priority Immediate
  near_goals:
  - Make the issue priority Immediate the default.
  - Stop offering Urgent as a priority, without erasing it.
  - Delete priority Immediate
- name: '174'
  steps:
  - {action: click, target: My account}
  - {action: type, target: First name, value: Jordan}
  - {action: click, target: Save}
  goals:
  - Change my first name to "Jordan".
  - I go by Jordan now instead of Alex; update my profile.
  - My given name is wrong on my account. It should be "Jordan", and Morgan stays.
  - 'My account: first name Jordan'
  near_goals:
  - Change my last name to "Jordan".
  - Priya's given name is wrong on her account. It should be "Jordan", and Nair stays.
  - 'My account: first name Jordan, language French'
- name: '175'
  steps:
  - {action: click, target: My account}
  - {action: type, target: Last name, value: Jordan}
  - {action: click, target: Save}
  goals:
  - Change my last name to "Jordan".
  - My surname is Jordan now; fix my profile.
  - I got married, so replace Morgan with "Jordan" on my account.
  - 'Family name on my account: Jordan'
  near_goals:
  - Change my first name to "Jordan".
  - My surname is Jordan now; fix my profile and change my email to jordan@example.org.
  - Grace got married, so replace Okafor with "Jordan" on her account.
- name: '176'
  steps:
  - {action: click, target: My account}
  - {action: check, target: Also notify me about issues with a priority of high, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Turn on notifications for issues with a priority of high or higher on my account.
  - Also email me about any high-priority or worse ticket.
  - I missed an urgent bug last week. Alert me to everything High and above as well.
  - Enable my high priority alerts
  near_goals:
  - Turn off notifications for issues with a priority of high or higher on my account.
  - Also email me about my own edits.
  - Grace missed an urgent bug last week. Alert her to everything High and above as well.
- name: '177'
  steps:
  - {action: click, target: My account}
  - {action: check, target: I don't want to be notified of changes that I, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Untick "I don't want to be notified of changes that I make myself" in my account.
  - Email me about my own edits too.
  - I use my inbox as a work log, so have changes I make myself notify me.
  - Turn on notifications for my own changes
  near_goals:
  - Untick "Warn me when leaving a page with unsaved text" in my account.
  - Stop emailing me about my own edits.
  - Turn on notifications for high priority issues
- name: '178'
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Settings}
  - {action: check, target: Public, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Make the Web Shop project non-public.
  - Hide the web shop from anyone who isn't a member.
  - Supplier prices are in there. Turn Web Shop private, but keep it active.
  - 'Web Shop: Public off'
  near_goals:
  - Make the Office IT project non-public.
  - Open the web shop to anyone who isn't a member.
  - Supplier prices are in there. Turn Web Shop private, and close it.
- name: '179'
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Settings}
  - {action: check, target: Forums, value: 'off'}
  - {action: check, target: Gantt, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Disable the Forums and Gantt modules in Web Shop.
  - Switch off the web shop's discussion boards and its gantt timeline.
  - Nobody uses Gantt or forums in Web Shop; turn both off and keep the wiki.
  - 'Web Shop modules: no Gantt, no Forums'
  near_goals:
  - Disable the Forums and Calendar modules in Web Shop.
  - Switch off the web shop's discussion boards.
  - Nobody uses Gantt or forums in Mobile App; turn both off and keep the wiki.
- name: '180'
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Settings}
  - {action: check, target: Forums, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Disable the Forums module in Web Shop.
  - The web shop doesn't need discussion boards; switch the feature off.
  - We talk in chat these days, so turn off forums for Web Shop. Gantt stays.
  - 'Web Shop: forums off'
  near_goals:
  - Disable the Forums and Gantt modules in Web Shop.
  - The web shop doesn't need announcements; switch the feature off.
  - 'Web Shop: forums on'
- name: '181'
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Settings}
  - {action: type, target: Name, value: Online Storefront}
  - {action: click, target: Save}
  goals:
  - Rename the project Web Shop to "Online Storefront".
  - The web shop should be called Online Storefront from now on.
  - We rebranded. Change Web Shop's name to "Online Storefront", keeping its description.
  - 'Project name: Web Shop becomes Online Storefront'
  near_goals:
  - Rename the project Mobile App to "Online Storefront".
  - The web shop should be described as Online Storefront from now on.
  - 'New project under Web Shop: Online Storefront'
- name: '182'
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Settings}
  - {action: type, target: Description, value: Online Storefront}
  - {action: click, target: Save}
  goals:
  - Set the description of the Web Shop project to "Online Storefront".
  - Replace the web shop's blurb with Online Storefront.
  - Keep the name Web Shop, but its about text should just read "Online Storefront".
  - 'Web Shop description: Online Storefront'
  near_goals:
  - Set the name of the Web Shop project to "Online Storefront".
  - Replace the Office IT blurb with Online Storefront.
  - 'Site welcome text: Online Storefront'
- name: n1
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Wiki}
  - {action: click, target: Expenses}
  - {action: click, target: Actions}
  - {action: click, target: Rename}
  - {action: type, target: Title, value: Reimbursements}
  - {action: click, target: Rename}
  goals:
  - Rename the Web Shop wiki page Expenses to "Reimbursements".
  - The web shop's expenses page should be called Reimbursements from now on.
  - Finance prefers another word. In the Web Shop wiki, give Expenses the title Reimbursements.
  near_goals:
  - Lock the Web Shop wiki page Reimbursements.
  - Rename the Web Shop wiki page Onboarding to "Reimbursements".
  - Add a page called Reimbursements to the Web Shop wiki.
- name: n2
  steps:
  - {action: click, target: Office IT}
  - {action: click, target: Wiki}
  - {action: click, target: Expenses}
  - {action: click, target: Actions}
  - {action: click, target: Lock}
  goals:
  - Lock the Expenses page of the Office IT wiki.
  - People keep rewriting Office IT's expenses page. Protect it from edits.
  - 'Office IT wiki: make Expenses read-only'
  near_goals:
  - Delete the Expenses page of the Office IT wiki.
  - 'Web Shop wiki: make Expenses read-only'
- name: n3
  steps:
  - {action: click, target: Mobile App}
  - {action: click, target: Wiki}
  - {action: click, target: Onboarding}
  - {action: click, target: Actions}
  - {action: click, target: Delete}
  - {action: click, target: OK}
  goals:
  - Delete the Onboarding page from the Mobile App wiki.
  - The mobile app's wiki page on onboarding is out of date; throw it away.
  - Mobile App wiki, get rid of Onboarding
  near_goals:
  - Lock the Onboarding page in the Mobile App wiki.
  - Mobile App wiki, get rid of Expenses
- name: n4
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Wiki}
  - {action: click, target: Onboarding}
  - {action: click, target: Actions}
  - {action: click, target: Rename}
  - {action: check, target: Start page, value: 'on'}
  - {action: click, target: Rename}
  goals:
  - Set Onboarding as the start page of the Web Shop wiki.
  - When someone opens the web shop's wiki, they should land on Onboarding.
  - 'Web Shop wiki front page: use Onboarding'
  near_goals:
  - Set Expenses as the start page of the Web Shop wiki.
  - Rename the Onboarding page of the Web Shop wiki to Start page.
- name: n5
  steps:
  - {action: click, target: Office IT}
  - {action: click, target: Actions}
  - {action: click, target: Close}
  - {action: click, target: OK}
  goals:
  - Close the Office IT project.
  - Office IT is wound up. Make the project read-only, but keep it visible.
  - mark the whole Office IT project as closed
  near_goals:
  - Delete the Office IT project.
  - Close the Mobile App project.
  - Archive the Office IT project.
- name: n6
  steps:
  - {action: click, target: Mobile App}
  - {action: click, target: Actions}
  - {action: click, target: New subproject}
  - {action: type, target: Name, value: Watch Companion}
  - {action: type, target: Description, value: For wearables}
  - {action: check, target: Public, value: 'off'}
  - {action: click, target: Create}
  goals:
  - Create a non-public subproject of Mobile App named "Watch Companion" with the description "For wearables".
  - Start Watch Companion under the mobile app, members only, described as For wearables.
  - 'New child project of Mobile App. Name: Watch Companion. About: For wearables. Keep it private.'
  near_goals:
  - Create a public subproject of Mobile App named "Watch Companion" with the description "For wearables".
  - Start Watch Companion under the web shop, members only, described as For wearables.
- name: n7
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Settings}
  - {action: click, target: Issue tracking}
  - {action: select, target: Default assignee, value: Grace Okafor}
  - {action: click, target: Save}
  goals:
  - Set the default assignee of Web Shop to Grace Okafor.
  - New web shop tickets should go to Grace unless somebody else is picked.
  - Grace does triage now, so make her the automatic owner of incoming Web Shop issues.
  near_goals:
  - Set the default assignee of Mobile App to Grace Okafor.
  - New web shop tickets should go to Priya unless somebody else is picked.
- name: n8
  steps:
  - {action: click, target: Mobile App}
  - {action: click, target: Settings}
  - {action: click, target: Issue tracking}
  - {action: check, target: Support, value: 'off'}
  - {action: select, target: Default version, value: '2.0'}
  - {action: click, target: Save}
  goals:
  - In Mobile App, turn off the Support tracker and make 2.0 the default version.
  - The mobile app should no longer offer Support as a ticket type, and its new tickets should aim at release 2.0.
  - 'Mobile App: default version 2.0, no Support tracker'
  near_goals:
  - In Mobile App, turn off the Feature tracker and make 2.0 the default version.
  - The mobile app should no longer offer Support as a ticket type.
- name: n9
  steps:
  - {action: click, target: Office IT}
  - {action: click, target: Settings}
  - {action: click, target: Issue tracking}
  - {action: check, target: Customer, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Enable the Customer custom field in Office IT.
  - Office IT tickets should show the existing Customer box too.
  - We need to record who asked, so switch on the Customer field for the Office IT project.
  near_goals:
  - Enable the Customer custom field in all projects.
  - Add an issue category Customer to Office IT.
- name: n10
  steps:
  - {action: click, target: Mobile App}
  - {action: click, target: Settings}
  - {action: click, target: Issue categories}
  - {action: click, target: Edit, row: Backend}
  - {action: type, target: Name, value: Server Side}
  - {action: select, target: Assignee, value: Tomas Lindqvist}
  - {action: click, target: Save}
  goals:
  - Rename Mobile App's category Backend to "Server Side" and assign it to Tomas Lindqvist.
  - In the mobile app, the Backend category should be called Server Side, and its tickets go to Tomas.
  - 'Mobile App category Backend: new name Server Side, owner Tomas'
  near_goals:
  - Assign Mobile App's category Server Side to Tomas Lindqvist.
  - Rename Mobile App's category Interface to "Server Side" and assign it to Tomas Lindqvist.
  - Rename Mobile App's category Backend to "Server Side".
- name: n11
  steps:
  - {action: click, target: Office IT}
  - {action: click, target: Settings}
  - {action: click, target: Members}
  - {action: click, target: New member}
  - {action: check, target: Peter Novak, value: 'on'}
  - {action: check, target: Reporter, value: 'on'}
  - {action: click, target: Add}
  goals:
  - Add Peter Novak to Office IT as a Reporter.
  - Peter needs to join the Office IT team, with just the reporter role.
  - 'Office IT, new member: Peter Novak (Reporter)'
  near_goals:
  - Add Peter Novak to Office IT as a Developer.
  - Peter needs to join the Web Shop team, with just the reporter role.
- name: n12
  steps:
  - {action: click, target: Mobile App}
  - {action: click, target: Settings}
  - {action: click, target: Versions}
  - {action: click, target: Edit, row: '2.0'}
  - {action: select, target: Sharing, value: With all projects}
  - {action: click, target: Save}
  goals:
  - Share Mobile App's version 2.0 with all projects.
  - Every project should be able to plan tickets for the mobile app's 2.0 release.
  - 'Mobile App milestone 2.0: make it available site-wide'
  near_goals:
  - Share Mobile App's version 2.0 with subprojects only.
  - Every project should be able to plan tickets for the mobile app's 1.0 release.
- name: n13
  steps:
  - {action: click, target: Office IT}
  - {action: click, target: Settings}
  - {action: click, target: 'Forums #2'}
  - {action: click, target: Edit}
  - {action: type, target: Name, value: Water Cooler}
  - {action: click, target: Save}
  goals:
  - Rename the General forum of Office IT to "Water Cooler".
  - Office IT's General discussion board should go by Water Cooler.
  - Nobody talks shop there, so call the Office IT forum Water Cooler instead of General.
  near_goals:
  - Delete the Water Cooler forum of Office IT.
  - Create a forum "Water Cooler" in Office IT.
- name: n14
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Forums}
  - {action: click, target: Release checklist}
  - {action: click, target: Edit}
  - {action: check, target: Sticky, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Make the Web Shop forum topic "Release checklist" sticky.
  - Pin the release checklist thread to the top of the web shop's board.
  - Release checklist keeps sinking in the Web Shop forum; keep it first in the list.
  near_goals:
  - Lock the Web Shop forum topic "Release checklist".
  - Pin the release party thread to the top of the web shop's board.
- name: n15
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Settings}
  - {action: click, target: Display}
  - {action: select, target: Start calendars on, value: Monday}
  - {action: click, target: Save}
  goals:
  - Set calendars to start on Monday.
  - Our week begins on Monday; make the site show it that way for everyone.
  - 'first day of the week: Monday'
  near_goals:
  - Set calendars to start on Saturday.
  - Make Monday a non-working day.
- name: n16
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Settings}
  - {action: click, target: Display}
  - {action: select, target: Time span format, value: '0.75'}
  - {action: check, target: Display attachment thumbnails, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Set the time span format to 0.75 and stop displaying attachment thumbnails.
  - Show durations as decimals, like 0.75, and drop the little previews of attached pictures.
  - 'For the whole site: decimal hours, no thumbnails.'
  near_goals:
  - Set the time span format to 0.75.
  - Show durations as hours and minutes, and drop the little previews of attached pictures.
- name: n17
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Settings}
  - {action: click, target: Files}
  - {action: type, target: Maximum attachment size, value: '20480'}
  - {action: type, target: Disallowed extensions, value: exe}
  - {action: click, target: Save}
  goals:
  - Set the maximum attachment size to 20480 KB and disallow the extension "exe".
  - Let people upload things of up to 20480 KB, but never exe programs.
  - 'Uploads: limit 20480 KB, block exe'
  near_goals:
  - Set the maximum attachment size to 20480 KB and allow only the extension "exe".
  - 'Uploads: limit 10240 KB, block exe'
- name: n18
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Settings}
  - {action: click, target: Time tracking}
  - {action: check, target: Accept time logs on future dates, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Stop accepting time logs on future dates.
  - Nobody should be able to book hours for a day that hasn't come yet.
  - 'Timesheets: forbid entries dated after today'
  near_goals:
  - Stop accepting time logs with 0 hours.
  - Let people book hours for days that haven't come yet.
- name: n19
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Settings}
  - {action: click, target: Time tracking}
  - {action: type, target: Maximum hours that can be logged per day and user, value: '10'}
  - {action: check, target: Comment, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Limit logged time to 10 hours per day and user, and make the comment a required field of time logs.
  - No one may book more than 10 hours a day, and every booking needs a comment.
  - 'Timesheet rules: comment mandatory, daily cap 10'
  near_goals:
  - Limit logged time to 10 hours per day and user, and make the issue a required field of time logs.
  - 'Timesheet rules: comment mandatory, daily cap 12'
- name: n20
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Settings}
  - {action: click, target: 'Projects #3'}
  - {action: check, target: New projects are public by default, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Turn off "New projects are public by default".
  - Any project created from now on should start out private.
  - We had a leak. Make members-only the default for future projects.
  near_goals:
  - Make the Web Shop project private.
  - Any project created from now on should start out public.
- name: n21
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Settings}
  - {action: click, target: API}
  - {action: check, target: Enable REST web service, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Enable the REST web service.
  - Our scripts need to talk to the tracker, so switch its REST interface on.
  - turn on REST access
  near_goals:
  - Enable JSONP support.
  - Enable the REST web service and JSONP support.
- name: n22
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Settings}
  - {action: click, target: 'Users #2'}
  - {action: check, target: Allow users to delete their own account, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Don't allow users to delete their own account.
  - Someone erased their own login by accident. Take that possibility away from everybody.
  - 'self-service account removal: off'
  near_goals:
  - Don't allow users to register their own account.
  - Delete my own account.
- name: n23
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Users}
  - {action: click, target: grace}
  - {action: click, target: 'Groups #2'}
  - {action: check, target: Support Desk, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Add the user grace to the group Support Desk.
  - Grace Okafor is joining the Support Desk team; put her in it.
  - Support Desk should count Grace among its people too.
  near_goals:
  - Add the user priya to the group Support Desk.
  - Take Grace Okafor out of the Designers group.
- name: n24
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Users}
  - {action: click, target: tomas}
  - {action: select, target: Time zone, value: '(GMT+01:00) Stockholm'}
  - {action: type, target: Last name, value: Berglund}
  - {action: click, target: Save}
  goals:
  - Change the last name of the user tomas to "Berglund" and his time zone to Stockholm.
  - Tomas Lindqvist is now Tomas Berglund, and lives on Stockholm time. Update his account.
  - 'tomas: surname Berglund, clock set to Stockholm'
  near_goals:
  - Lock the account of Tomas Berglund.
  - Change the last name of the user tomas to "Berglund" and his time zone to Helsinki.
  - Change the first name of the user tomas to "Berglund" and his time zone to Stockholm.
- name: n25
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Roles and permissions}
  - {action: click, target: Reporter}
  - {action: check, target: Manage news, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Give the Reporter role the permission to manage news.
  - Reporters should be able to post and edit announcements.
  - 'Role Reporter: allow Manage news'
  near_goals:
  - Give the Developer role the permission to manage news.
  - Reporters should be able to manage forums.
- name: n26
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Trackers}
  - {action: click, target: Support}
  - {action: type, target: Name, value: Help Request}
  - {action: select, target: Default status, value: Feedback}
  - {action: click, target: Save}
  goals:
  - Rename the tracker Support to "Help Request" and set its default status to Feedback.
  - The Support ticket type should be called Help Request, and such tickets should begin in Feedback.
  - 'Tracker Support: name Help Request, initial status Feedback'
  near_goals:
  - Set the default status of the tracker Help Request to Feedback.
  - Rename the tracker Bug to "Help Request" and set its default status to Feedback.
- name: n27
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: Custom fields}
  - {action: click, target: Customer}
  - {action: check, target: Required, value: 'on'}
  - {action: check, target: Searchable, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Make the custom field Customer required and searchable.
  - Tickets mustn't be saved with the Customer box empty, and searches should look in it.
  - 'Customer field: mandatory, included in search'
  near_goals:
  - Make the custom field Customer required.
  - 'Customer field: mandatory, usable as a filter'
- name: n28
  steps:
  - {action: click, target: 'Administration #1'}
  - {action: click, target: 'Projects #2'}
  - {action: click, target: Archive, row: Mobile App}
  - {action: click, target: OK}
  goals:
  - Archive the Mobile App project.
  - We've shelved the mobile app. Put the project in the archive so that nobody sees it.
  - 'Mobile App: archive, don''t delete'
  near_goals:
  - Close the Mobile App project.
  - Archive the Office IT project.
- name: n29
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Offline mode for saved lists}
  - {action: click, target: Edit}
  - {action: select, target: Tracker, value: Bug}
  - {action: select, target: Category, value: Backend}
  - {action: click, target: Submit}
  goals:
  - Change the tracker of "Offline mode for saved lists" to Bug and its category to Backend.
  - The offline mode ticket is really a bug, and belongs under Backend. Reclassify it.
  - '#7: type Bug, category Backend'
  near_goals:
  - Change the tracker of "Offline mode for saved lists" to Support and its category to Backend.
  - The dark theme ticket is really a bug, and belongs under Backend. Reclassify it.
- name: n30
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Order docking stations}
  - {action: click, target: Edit}
  - {action: click, target: Edit, row: Description}
  - {action: type, target: Description, value: Six units with two screens each.}
  - {action: click, target: Submit}
  goals:
  - Change the description of "Order docking stations" to "Six units with two screens each."
  - 'Replace the details of the docking stations ticket with: Six units with two screens each.'
  - The body text of issue 11 should read Six units with two screens each.
  near_goals:
  - Add the note "Six units with two screens each." to "Order docking stations".
  - The body text of issue 9 should read Six units with two screens each.
- name: n31
  steps:
  - {action: click, target: Issues}
  - {action: click, target: Search ignores accented letters}
  - {action: click, target: 'Edit #1'}
  - {action: select, target: Project, value: Mobile App}
  - {action: click, target: Submit}
  goals:
  - Move the issue "Search ignores accented letters" to the Mobile App project.
  - The accented letters bug was filed in the wrong place; it belongs to the mobile app.
  - 'transfer #4 to Mobile App'
  near_goals:
  - Copy the issue "Search ignores accented letters" to the Mobile App project.
  - 'transfer #4 to Office IT'
- name: n32
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Issues}
  - {action: click, target: New issue}
  - {action: select, target: Tracker, value: Feature}
  - {action: type, target: Subject, value: Wish list sharing}
  - {action: select, target: Category, value: Interface}
  - {action: select, target: Target version, value: '2.0'}
  - {action: select, target: Assignee, value: Priya Nair}
  - {action: type, target: Estimated time, value: '16'}
  - {action: click, target: Create}
  goals:
  - Create the Web Shop feature "Wish list sharing" in category Interface for version 2.0, assigned to Priya Nair, with an estimated time of 16 hours.
  - Priya should build Wish list sharing for the web shop's 2.0 release. File it as an Interface feature of about 16 hours.
  - 'Web Shop, new feature: Wish list sharing / Interface / 2.0 / Priya / 16h'
  near_goals:
  - Create the Web Shop feature "Wish list sharing" in category Backend for version 2.0, assigned to Priya Nair, with an estimated time of 16 hours.
  - 'Web Shop, new feature: Wish list sharing / Interface / 1.0 / Priya / 16h'
- name: n33
  steps:
  - {action: click, target: Office IT}
  - {action: click, target: Roadmap}
  - {action: click, target: New version}
  - {action: type, target: Name, value: Spring Refresh}
  - {action: type, target: Description, value: New laptops}
  - {action: type, target: Due date, value: '2027-05-14'}
  - {action: select, target: Sharing, value: With subprojects}
  - {action: click, target: Create}
  goals:
  - Create the Office IT version "Spring Refresh" with the description "New laptops", due 2027-05-14 and shared with subprojects.
  - Office IT needs a milestone Spring Refresh for 2027-05-14, described as New laptops, which its subprojects can use too.
  - 'New release in Office IT: Spring Refresh, New laptops, 2027-05-14, share with subprojects'
  near_goals:
  - Create the Office IT version "Spring Refresh" with the description "New laptops", due 2027-05-14 and shared with all projects.
  - 'New release in Office IT: Spring Refresh, New laptops, 2027-06-14, share with subprojects'
- name: n34
  steps:
  - {action: click, target: Mobile App}
  - {action: click, target: Forums}
  - {action: click, target: New message}
  - {action: type, target: Subject, value: Beta testers wanted}
  - {action: type, target: Message content, value: Reply if you own a tablet.}
  - {action: check, target: Sticky, value: 'on'}
  - {action: click, target: Create}
  goals:
  - Post a sticky message "Beta testers wanted" in the Mobile App forum with the text "Reply if you own a tablet."
  - Start a pinned thread on the mobile app's board, headed Beta testers wanted, saying Reply if you own a tablet.
  - 'Mobile App forum, new topic, keep on top. Subject: Beta testers wanted. Body: Reply if you own a tablet.'
  near_goals:
  - Post a locked message "Beta testers wanted" in the Mobile App forum with the text "Reply if you own a tablet."
  - Start a pinned thread on the web shop's board, headed Beta testers wanted, saying Reply if you own a tablet.
- name: n35
  steps:
  - {action: click, target: Web Shop}
  - {action: click, target: Documents}
  - {action: click, target: Web Shop handbook}
  - {action: click, target: Edit}
  - {action: select, target: Category, value: Technical documentation}
  - {action: click, target: Save}
  goals:
  - Change the category of the document "Web Shop handbook" to Technical documentation.
  - The web shop handbook is for engineers, so file it with the technical docs.
  - 'Web Shop handbook: move to Technical documentation'
  near_goals:
  - Change the title of the document "Web Shop handbook" to Technical documentation.
  - The Office IT handbook is for engineers, so file it with the technical docs.
- name: n36
  steps:
  - {action: click, target: My account}
  - {action: select, target: Font used for text areas, value: Monospaced font}
  - {action: check, target: Warn me when leaving a page with unsaved text, value: 'off'}
  - {action: click, target: Save}
  goals:
  - In my account, use a monospaced font for text areas and turn off the warning about unsaved text.
  - I want fixed-width letters in the boxes I write in, and no more nagging when I leave a page without saving.
  - 'My preferences: monospaced editor, no unsaved-text prompt'
  near_goals:
  - In my account, use a proportional font for text areas and turn off the warning about unsaved text.
  - I want fixed-width letters in the boxes I write in.
