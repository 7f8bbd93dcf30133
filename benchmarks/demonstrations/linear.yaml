# Model-labelled. README.md names the application.
application: linear
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Archive all}
  goals:
  - Archive all notifications in the inbox.
  - Clear everything out of my inbox into the archive
  - inbox zero please, archive the lot
  - Please archive all of my inbox notifications.
  - I'm back from leave, so move everything in my inbox to the archive.
  - Clear out the inbox by archiving every notification.
  near_goals:
  - Mark all notifications as read.
  - Archive only the notifications from Sam Patel
  - Please snooze all of my inbox notifications.
  - I'm back from leave, so move everything in my archive to the inbox.
  - Clear out the inbox by archiving only the oldest notification.
- name: '2'
  steps:
  - {action: click, target: Mark all read}
  goals:
  - Mark all notifications as read.
  - Get rid of the unread badge on my inbox but keep the items there
  - In the Inbox, click Mark all read.
  - Mark everything in my inbox as read.
  - I have seen all my notifications, so flag them as read.
  - Set every unread notification to read.
  near_goals:
  - Mark all notifications as unread.
  - Empty my inbox by archiving everything
  - Mark everything in my inbox as unread.
  - I have seen all my notifications, so archive them.
  - Set every unread notification to read and then delete them.
- name: '3'
  steps:
  - {action: hover, target: Jordan Lee Apr 9 Jordan Lee mentioned you in DES-1}
  - {action: click, target: Archive}
  goals:
  - Archive the notification "Jordan Lee mentioned you in DES-1".
  - I've dealt with Jordan's mention, archive it from my inbox
  - archive the DES-1 notification
  - Archive the inbox item in which Jordan Lee mentioned me in DES-1.
  - I've dealt with Jordan's DES-1 mention, so move that notification to the archive.
  - Archive Jordan Lee's April 9 notification asking for feedback.
  near_goals:
  - Mark the notification "Jordan Lee mentioned you in DES-1" as read.
  - archive the DES-4 notification
  - Archive the inbox item in which Jordan Lee mentioned me in DES-4.
  - I've dealt with Jordan's DES-1 mention, so move that issue to the archive.
  - Snooze Jordan Lee's April 9 notification asking for feedback.
- name: '4'
  steps:
  - {action: hover, target: Jamie Chen Apr 9 API v2 Migration health changed to}
  - {action: click, target: Mark unread}
  goals:
  - Mark the notification about API v2 Migration's health as unread.
  - Make the "At Risk" project alert in my inbox show as new again
  - 'inbox: API v2 health change -> unread'
  - Mark "API v2 Migration health changed to At Risk" as unread in my inbox.
  - I want to come back to Jamie Chen's At Risk notification, so flag it as unread.
  - Set the alert about the API migration being at risk back to unread.
  near_goals:
  - Mark the notification about API v2 Migration's health as read.
  - Archive the "At Risk" project alert in my inbox
  - Mark "API v2 Migration health changed to At Risk" as read in my inbox.
  - I want to come back to Jamie Chen's ENG-2 assignment notification, so flag it as unread.
  - Move the alert about the API migration being at risk to the archive.
- name: '5'
  steps:
  - {action: click, target: Views}
  - {action: click, target: Add to favorites}
  goals:
  - Add the My In Progress view to favorites.
  - Star the Engineering view called My In Progress
  - I open My In Progress daily, so put that view among my sidebar favorites.
  - From Views, add "My In Progress" to my favorites.
  - Star the My In Progress view.
  - I use the view called My In Progress daily, so bookmark it.
  near_goals:
  - Remove the My In Progress view from favorites.
  - Duplicate the Engineering view called My In Progress
  - From Views, remove "My In Progress" from my favorites.
  - Star the High Priority Bugs view.
  - I use the view called My In Progress daily, so duplicate it.
- name: '6'
  steps:
  - {action: click, target: Website Redesign}
  - {action: click, target: Remove from favorites}
  goals:
  - Remove the Website Redesign project from favorites.
  - Unstar website redesign
  - I don't need Website Redesign pinned in my sidebar favorites any more.
  - Take Website Redesign out of my favorites.
  - I no longer work on the website redesign, so unstar that project.
  - Unfavorite the project "Website Redesign".
  near_goals:
  - Delete the Website Redesign project.
  - Unstar High Priority Bugs
  - Put Website Redesign into my favorites.
  - I no longer work on the website redesign, so delete that project.
  - Unfavorite the project "API v2 Migration".
- name: '7'
  steps:
  - {action: click, target: Issues, row: Triage}
  - {action: click, target: High, row: ENG-11}
  - {action: click, target: Urgent, row: ENG-11}
  goals:
  - Set the priority of ENG-11 to Urgent.
  - Bump the websocket reconnection ticket to top priority
  - Clients keep dropping, make "Implement WebSocket reconnection logic" urgent.
  - Change ENG-11's priority to Urgent.
  - Flag the WebSocket reconnection issue as urgent.
  - Clients keep dropping, so bump "Implement WebSocket reconnection logic" from High to Urgent.
  near_goals:
  - Set the priority of ENG-11 to Low.
  - Bump the file encryption ticket to top priority
  - Change ENG-1's priority to Urgent.
  - Flag the WebSocket reconnection issue as low priority.
  - Clients keep dropping, so bump "Implement WebSocket reconnection logic" from High to Urgent and assign it to me.
- name: '8'
  steps:
  - {action: click, target: Issues, row: Triage}
  - {action: click, target: Backlog, row: ENG-12}
  - {action: click, target: Canceled, row: ENG-12}
  goals:
  - Change the status of ENG-12 to Canceled.
  - We won't be building the CSV export; cancel that issue
  - cancel ENG-12
  - Set issue ENG-12 to Canceled.
  - We won't build the CSV export for the analytics dashboard, so cancel that issue.
  - Move ENG-12 from Backlog to Canceled.
  near_goals:
  - Change the status of ENG-12 to Done.
  - delete ENG-12
  - Set issue ENG-12 to Done.
  - We won't build the PDF export for the billing dashboard, so cancel that issue.
  - Move ENG-12 from Canceled to Backlog.
- name: '9'
  steps:
  - {action: click, target: Issues, row: Triage}
  - {action: click, target: Unassigned, row: ENG-14}
  - {action: click, target: Taylor Taylor Kim}
  goals:
  - Assign ENG-14 to Taylor Kim.
  - Have Taylor take the OpenAPI documentation ticket
  - In Engineering issues, click the assignee icon of ENG-14 and pick Taylor Kim.
  - Make Taylor Kim the assignee of ENG-14.
  - Give the OpenAPI documentation issue to Taylor.
  - Taylor Kim should be put on "Create API documentation with OpenAPI spec" as its owner.
  near_goals:
  - Assign ENG-14 to Sam Patel.
  - Have Taylor take the Sentry monitoring ticket
  - Make Taylor Kim the assignee of ENG-4.
  - Give the OpenAPI documentation issue to Jordan.
  - Taylor Kim should be taken off "Create API documentation with OpenAPI spec" as its owner.
- name: '10'
  steps:
  - {action: click, target: Website Redesign}
  - {action: select, target: Health, value: At risk}
  goals:
  - Set the health of Website Redesign to At risk.
  - Flag the website project as being at risk
  - 'Website Redesign is slipping. Health: at risk.'
  near_goals:
  - Set the health of Website Redesign to Off track.
  - Flag the API migration project as being at risk
- name: '11'
  steps:
  - {action: click, target: Projects, row: Triage}
  - {action: click, target: 🔌 API v2 Migration Started Migrate all public API endpoints}
  - {action: select, target: Status, value: Paused}
  goals:
  - Change the status of the API v2 Migration project to Paused.
  - Put the API migration on hold
  - pause project API v2 Migration
  - Set the API v2 Migration project's status to Paused.
  - We are short of people, so pause the API migration project.
  - Put the project for migrating public API endpoints to v2 on hold.
  near_goals:
  - Change the status of the API v2 Migration project to Canceled.
  - Put the website redesign on hold
  - Set the API v2 Migration project's status to Canceled.
  - We are short of people, so pause the website redesign project.
  - Take the project for migrating public API endpoints to v2 off hold.
- name: '12'
  steps:
  - {action: click, target: Issues, row: Triage}
  - {action: click, target: Set up CI/CD}
  - {action: click, target: Infrastructure}
  - {action: click, target: Security}
  goals:
  - Add the Security label to ENG-1.
  - Tag the staging CI/CD pipeline issue as security too
  - ENG-1 touches secrets, so label it Security.
  - On ENG-1, add the label Security.
  - Tag the staging CI/CD pipeline issue with Security.
  - ENG-1 touches secrets, so label it "Security" as well.
  near_goals:
  - Remove the Infrastructure label from ENG-1.
  - Tag the staging CI/CD pipeline issue as performance too
  - On ENG-1, remove the label Security.
  - Tag the staging CI/CD pipeline issue with Bug.
  - ENG-10 touches secrets, so label it "Security" as well.
- name: '13'
  steps:
  - {action: click, target: Issues, row: Triage}
  - {action: click, target: Set up CI/CD}
  - {action: click, target: '5'}
  - {action: click, target: '8'}
  goals:
  - Change the estimate of ENG-1 to 8.
  - 'The CI/CD pipeline work is bigger than we thought: make it 8 points'
  - ENG-1 = 8 story points
  - Set ENG-1's estimate to 8 points.
  - The CI/CD pipeline issue is bigger than we thought; size it at 8.
  - Raise the points on "Set up CI/CD pipeline for staging environment" from 5 to 8.
  near_goals:
  - Change the estimate of ENG-1 to 13.
  - ENG-8 = 1 story point
  - Set ENG-8's estimate to 1 point.
  - The CI/CD pipeline issue is bigger than we thought; size it at 13.
  - Lower the points on "Set up CI/CD pipeline for staging environment" from 8 to 5.
- name: '14'
  steps:
  - {action: click, target: Create issue}
  - {action: type, target: Issue title, value: Login button unresponsive on Safari}
  - {action: select, target: Priority, value: Urgent}
  - {action: click, target: Bug}
  - {action: click, target: Create issue}
  goals:
  - Create an issue "Login button unresponsive on Safari" with Urgent priority and the Bug label.
  - 'File an urgent bug: Login button unresponsive on Safari'
  - New ticket, 'Login button unresponsive on Safari'. It's a bug and it's urgent.
  - Create an issue titled "Login button unresponsive on Safari", set its priority to Urgent and label it Bug.
  - 'File an urgent issue tagged Bug: ''Login button unresponsive on Safari''.'
  - Customers are blocked, so log Login button unresponsive on Safari as a new Urgent issue with the Bug tag.
  near_goals:
  - Create an issue "Login button unresponsive on Safari" with High priority and the Bug label.
  - 'File an urgent bug for Jamie to fix: Login button unresponsive on Safari'
  - Create an issue titled "Login button unresponsive on Safari", set its priority to High and label it Bug.
  - 'File an urgent issue tagged Bug: ''Login button unresponsive on Firefox''.'
  - Customers are blocked, so log Login button unresponsive on Safari as a new Urgent issue with the Feature tag.
- name: '15'
  steps:
  - {action: click, target: Create issue}
  - {action: type, target: Issue title, value: Upgrade Postgres to 16}
  - {action: type, target: Add description, value: Test on staging first}
  - {action: select, target: Assignee, value: Sam Patel}
  - {action: select, target: Cycle, value: Cycle 6}
  - {action: click, target: Create issue}
  goals:
  - Create the issue "Upgrade Postgres to 16" with description "Test on staging first", assigned to Sam Patel, in Cycle 6.
  - Give Sam a new ticket for cycle 6 called Upgrade Postgres to 16, noting Test on staging first
  - 'new issue Upgrade Postgres to 16 / details: Test on staging first / owner Sam / Cycle 6'
  - Create an issue in Cycle 6 for Sam Patel with the title "Upgrade Postgres to 16" and the description "Test on staging first".
  - Give Sam Patel a new issue, 'Upgrade Postgres to 16', described as 'Test on staging first', and plan it for Cycle 6.
  - Add "Upgrade Postgres to 16" to Cycle 6 as a new issue owned by Sam, with "Test on staging first" as its details.
  near_goals:
  - Create the issue "Test on staging first" with description "Upgrade Postgres to 16", assigned to Sam Patel, in Cycle 6.
  - Give Sam a new ticket for cycle 5 called Upgrade Postgres to 16, noting Test on staging first
  - Create an issue in Cycle 6 for Sam Patel with the title "Test on staging first" and the description "Upgrade Postgres to 16".
  - Give Sam Patel a new issue, 'Upgrade Postgres to 16', described as 'Test on staging first', and plan it for Cycle 5.
  - Add "Upgrade Postgres to 16" to Cycle 6 as a new issue owned by Jamie, with "Test on staging first" as its details.
- name: '16'
  steps:
  - {action: click, target: Create issue}
  - {action: select, target: Select a notification to view details, value: 🎨 Design}
  - {action: type, target: Issue title, value: Refresh pricing page icons}
  - {action: select, target: Project, value: Website Redesign}
  - {action: click, target: Create issue}
  goals:
  - Create a Design team issue "Refresh pricing page icons" in the Website Redesign project.
  - Ask the design team, with a new ticket under the website project, to Refresh pricing page icons
  - Click Create issue, pick team Design, title it Refresh pricing page icons, choose Website Redesign and submit.
  - For the Design team, create the issue "Refresh pricing page icons" with project Website Redesign.
  - Under Website Redesign, file a new Design ticket called Refresh pricing page icons.
  - The icons look dated, so open a Design issue 'Refresh pricing page icons' as part of the Website Redesign project.
  near_goals:
  - Create an Engineering team issue "Refresh pricing page icons" in the Website Redesign project.
  - Start a new Design project named Refresh pricing page icons
  - For the Engineering team, create the issue "Refresh pricing page icons" with project Website Redesign.
  - Under API v2 Migration, file a new Design ticket called Refresh pricing page icons.
  - The icons look dated, so open a Design issue 'Refresh landing page icons' as part of the Website Redesign project.
- name: '17'
  steps:
  - {action: click, target: Create issue}
  - {action: type, target: Issue title, value: Rotate signing keys}
  - {action: select, target: Status, value: Backlog}
  - {action: type, target: Due date, value: '2026-06-12'}
  - {action: click, target: Create issue}
  goals:
  - Create an issue "Rotate signing keys" with status Backlog, due 2026-06-12.
  - Put Rotate signing keys in the backlog as a new ticket with a June 12, 2026 deadline
  - By 12 June 2026 we must Rotate signing keys — log it as a backlog issue.
  - Create an issue titled "Rotate signing keys" with due date 2026-06-12 and status Backlog.
  - Put a new issue, Rotate signing keys, in the backlog with a deadline of 2026-06-12.
  - Log 'Rotate signing keys' as a Backlog issue that must be done by 2026-06-12.
  near_goals:
  - Create an issue "Rotate signing keys" with status Backlog, due 2026-12-06.
  - Put Rotate signing keys in triage as a new ticket with a June 12, 2026 deadline
  - Create an issue titled "Rotate signing keys" with due date 2026-06-12 and status Todo.
  - Put a new issue, Rotate signing keys, in the backlog with a deadline of 2026-06-21.
  - Log 'Rotate signing keys' as an urgent Backlog issue that must be done by 2026-06-12.
- name: '18'
  steps:
  - {action: click, target: Issues, row: Triage}
  - {action: click, target: Add rate limiting}
  - {action: type, target: Add a comment, value: Let's start with 100 requests per minute}
  - {action: click, target: Comment}
  goals:
  - Comment "Let's start with 100 requests per minute" on ENG-5.
  - 'On the rate limiting ticket, tell the team: Let''s start with 100 requests per minute'
  - Leave a note in ENG-5's thread saying Let's start with 100 requests per minute
  - Add the comment "Let's start with 100 requests per minute" to issue ENG-5.
  - In the discussion of the API rate limiting issue, write "Let's start with 100 requests per minute".
  - 'ENG-5 needs a number, so post this there: Let''s start with 100 requests per minute'
  near_goals:
  - Comment "Let's start with 100 requests per minute" on ENG-4.
  - 'Change the rate limiting ticket''s description to: Let''s start with 100 requests per minute'
  - Add the comment "Let's start with 100 requests per second" to issue ENG-5.
  - In the description of the API rate limiting issue, write "Let's start with 100 requests per minute".
  - 'ENG-15 needs a number, so post this there: Let''s start with 100 requests per minute'
- name: '19'
  steps:
  - {action: click, target: Issues, row: Cycle 3}
  - {action: click, target: Design onboarding flow}
  - {action: type, target: Add a comment, value: Step three feels crowded}
  - {action: click, target: Comment}
  goals:
  - Add the comment "Step three feels crowded" to DES-1.
  - 'Give feedback on the onboarding mockups: Step three feels crowded'
  - Jordan asked for thoughts on DES-1. Reply there with 'Step three feels crowded'.
  - Comment 'Step three feels crowded' on issue DES-1.
  - Leave the feedback "Step three feels crowded" on the onboarding flow mockups issue.
  - Under "Design onboarding flow mockups", post a comment saying Step three feels crowded.
  near_goals:
  - Add the comment "Step three feels crowded" to DES-1 and move it to In Review.
  - 'Give feedback on the notification center redesign: Step three feels crowded'
  - Comment 'Step three feels crowded' on issue ENG-1.
  - Leave the feedback "Step two feels crowded" on the onboarding flow mockups issue.
  - Under "Design onboarding flow mockups", create a sub-issue saying Step three feels crowded.
- name: '20'
  steps:
  - {action: click, target: Issues, row: Triage}
  - {action: click, target: Set up CI/CD}
  - {action: click, target: issue section add lucide plus}
  - {action: type, target: Sub-issue title, value: Cache node modules}
  - {action: press, target: Sub-issue title, value: Enter}
  goals:
  - Add a sub-issue "Cache node modules" to ENG-1.
  - Break out a child task Cache node modules under the CI/CD pipeline ticket
  - 'ENG-1 needs a subtask: Cache node modules'
  - Under ENG-1, create the sub-issue "Cache node modules".
  - Give the CI/CD pipeline issue a child issue named Cache node modules.
  - Builds are slow, so add 'Cache node modules' as a subtask of ENG-1.
  near_goals:
  - Add a comment "Cache node modules" to ENG-1.
  - 'ENG-2 needs a subtask: Cache node modules'
  - Under ENG-2, create the sub-issue "Cache node modules".
  - Give the CI/CD pipeline issue a parent issue named Cache node modules.
  - Builds are slow, so add 'Cache python modules' as a subtask of ENG-1.
- name: '21'
  steps:
  - {action: click, target: Views}
  - {action: click, target: New view}
  - {action: type, target: View name, value: Security watch}
  - {action: select, target: Layout, value: Board}
  - {action: click, target: Security}
  - {action: click, target: Create view}
  goals:
  - Create a view "Security watch" with Board layout, filtered by the Security label.
  - I want a saved kanban of security-tagged issues, named Security watch
  - 'Engineering views: new one, Security watch, board, label Security only'
  - Create a new view named "Security watch" that uses the Board layout and filters by the label Security.
  - I want a saved board of issues tagged Security; call it Security watch.
  - Set up 'Security watch' as a board view limited to Security-labelled issues.
  near_goals:
  - Create a view "Security watch" with List layout, filtered by the Security label.
  - I want a saved kanban of bug-tagged issues, named Security watch
  - Create a new view named "Security watch" that uses the List layout and filters by the label Security.
  - I want a saved board of issues tagged Bug; call it Security watch.
  - Set up 'Security watch' as a board view limited to Security-labelled issues, and add it to my favorites.
- name: '22'
  steps:
  - {action: click, target: Views}
  - {action: click, target: New view}
  - {action: type, target: View name, value: Fires by owner}
  - {action: select, target: Group by, value: Assignee}
  - {action: click, target: Urgent}
  - {action: click, target: Create view}
  goals:
  - Create a view named "Fires by owner", grouped by Assignee and filtered to Urgent priority.
  - Save a view of urgent issues split per person; call it Fires by owner
  - 'For standup I need a new view Fires by owner: urgent only, group by assignee.'
  - Create the view "Fires by owner" with Group by set to Assignee and the priority filter set to Urgent.
  - Save a new view of urgent issues grouped by who they are assigned to, named Fires by owner.
  - For standup, add a 'Fires by owner' view showing only Urgent issues, split up by assignee.
  near_goals:
  - Create a view named "Fires by owner", grouped by Project and filtered to Urgent priority.
  - Save a view of high-priority issues split per person; call it Fires by owner
  - Create the view "Fires by owner" with Group by set to Status and the priority filter set to Urgent.
  - Save a new view of low-priority issues grouped by who they are assigned to, named Fires by owner.
  - For standup, add a 'Fires by team' view showing only Urgent issues, split up by assignee.
- name: '23'
  steps:
  - {action: click, target: Website Redesign}
  - {action: type, target: Target date, value: '2026-07-15'}
  goals:
  - Set the target date of Website Redesign to 2026-07-15.
  - Push the website project's deadline to July 15, 2026
  - Website Redesign should now finish on 15 Jul 2026
  - Change the Website Redesign project's target date to 2026-07-15.
  - The website redesign is now due on 2026-07-15; update the project.
  - Make 2026-07-15 the deadline for Website Redesign.
  near_goals:
  - Set the start date of Website Redesign to 2026-07-15.
  - Push the website project's deadline to July 31, 2026
  - Change the Website Redesign project's start date to 2026-07-15.
  - The website redesign is now due on 2026-08-15; update the project.
  - Make 2026-07-15 the deadline for API v2 Migration.
- name: '24'
  steps:
  - {action: click, target: Issues, row: Triage}
  - {action: click, target: Set up CI/CD}
  - {action: click, target: Set up CI/CD pipeline for staging environment}
  - {action: type, target: ENG-1, value: Automate staging deploys}
  - {action: press, target: ENG-1, value: Enter}
  goals:
  - Rename ENG-1 to "Automate staging deploys".
  - The CI/CD pipeline ticket should be titled Automate staging deploys
  - Open ENG-1, click its title, type Automate staging deploys and press Enter.
  near_goals:
  - Create an issue called "Automate staging deploys".
  - Rename ENG-10 to Automate staging deploys
- name: '25'
  steps:
  - {action: click, target: Website Redesign}
  - {action: select, target: Lead, value: Jordan Lee}
  - {action: select, target: Health, value: Off track}
  goals:
  - On Website Redesign, set the lead to Jordan Lee and health to Off track.
  - Hand the website project to Jordan and flag it off track
  - Website Redesign is off track and Jordan Lee leads it now; record both.
  - Set Website Redesign's health to Off track and its lead to Jordan Lee.
  - Put Jordan Lee in charge of the website redesign and flag the project as off track.
  - 'Website Redesign has slipped: report it as off track, with Jordan leading it from now on.'
  near_goals:
  - On Website Redesign, set the lead to Jamie Chen and health to Off track.
  - Hand the website project to Jordan
  - Set Website Redesign's health to On track and its lead to Jordan Lee.
  - Put Jamie Chen in charge of the website redesign and flag the project as off track.
  - 'API v2 Migration has slipped: report it as off track, with Jordan leading it from now on.'
- name: '26'
  steps:
  - {action: click, target: Issues, row: Triage}
  - {action: click, target: Unassigned, row: ENG-16}
  - {action: click, target: Jamie Jamie Chen}
  - {action: click, target: Backlog, row: ENG-16}
  - {action: click, target: Todo, row: ENG-16}
  goals:
  - Assign ENG-16 to Jamie Chen and move it to Todo.
  - Pull the upload encryption ticket from the backlog into Todo, with Jamie on it
  - 'ENG-16: owner Jamie, status todo'
  near_goals:
  - Assign ENG-16 to Jamie Chen and move it to In Progress.
  - 'ENG-16: owner Jamie, status todo, priority urgent'
- name: '27'
  steps:
  - {action: click, target: Mark all read}
  - {action: click, target: Projects, row: Triage}
  - {action: click, target: 🔌 API v2 Migration Started Migrate all public API endpoints}
  - {action: select, target: Lead, value: Taylor Kim}
  goals:
  - Mark all notifications read, then make Taylor Kim lead of API v2 Migration.
  - Put Taylor in charge of the API migration project, and mark my whole inbox as read
  - 'two things: inbox all read; API v2 lead = Taylor Kim'
  - Mark all of my notifications as read and set the lead of API v2 Migration to Taylor Kim.
  - Put Taylor Kim in charge of the API migration project, and flag my whole inbox as read.
  - Leave no unread notifications, then hand the leadership of API v2 Migration to Taylor.
  near_goals:
  - Archive all notifications, then make Taylor Kim lead of API v2 Migration.
  - Put Taylor in charge of the API migration project
  - Archive all of my notifications and set the lead of API v2 Migration to Taylor Kim.
  - Put Sam Patel in charge of the API migration project, and flag my whole inbox as read.
  - Leave no unread notifications, then hand the leadership of Website Redesign to Taylor.
- name: '28'
  kind: compares
  steps:
  - {action: click, target: Issues, row: Cycle 3}
  - {action: click, target: Low}
  - {action: click, target: High, row: DES-6}
  goals:
  - Raise the Design team's lowest-priority issue to High.
  - Only one design ticket is low priority; make it high
  - In Design issues, whichever has the least priority should become High.
  near_goals:
  - Set the Design team's highest-priority issue to High.
  - Only one design ticket is low priority; make it medium
- name: '29'
  kind: compares
  steps:
  - {action: click, target: Issues, row: Triage}
  - {action: click, target: High, row: ENG-16}
  - {action: click, target: Urgent, row: ENG-16}
  goals:
  - Set the Engineering backlog issue with the largest estimate to Urgent.
  - Make the biggest ticket by points in the eng backlog urgent
  - One Engineering backlog item is over 10 points. Give it Urgent priority.
  near_goals:
  - Set the Engineering backlog issue with the smallest estimate to Urgent.
  - Cancel the biggest ticket by points in the eng backlog
- name: '30'
  kind: compares
  steps:
  - {action: click, target: Issues, row: Cycle 3}
  - {action: click, target: Todo, row: DES-4}
  - {action: click, target: In Progress, row: DES-4}
  goals:
  - Move the Design issue with the highest priority to In Progress.
  - Start work on design's most urgent ticket
  - 'Design team: the issue with the biggest estimate is under way now, update its status'
  near_goals:
  - Move the Design issue with the lowest priority to In Progress.
  - Mark design's most urgent ticket as finished
- name: '31'
  kind: every
  steps:
  - {action: click, target: Issues, row: Cycle 3}
  - {action: click, target: Unassigned, row: DES-6}
  - {action: click, target: Jordan Jordan Lee}
  - {action: click, target: Unassigned, row: DES-8}
  - {action: click, target: Jordan Jordan Lee}
  goals:
  - Assign every unassigned Design issue to Jordan Lee.
  - Jordan takes all the design tickets that have no owner
  - 'No Design issue should be ownerless: give those to Jordan.'
  near_goals:
  - Assign every unassigned Engineering issue to Jordan Lee.
  - Taylor takes all the design tickets that have no owner
- name: '32'
  kind: visit
  steps:
  - {action: click, target: Roadmap}
  goals:
  - Open the Roadmap.
  - Show me the projects timeline roadmap
  - go to roadmap
  near_goals:
  - Add a project to the Roadmap.
  - Show me my issues
- name: '33'
  kind: visit
  steps:
  - {action: click, target: Issues, row: Triage}
  - {action: click, target: Display options}
  - {action: select, target: Grouping, value: Assignee}
  goals:
  - Group the Engineering issues by Assignee.
  - Show the eng ticket list broken down per person
  - In Engineering > Issues, open Display options and set Grouping to Assignee.
  - In the Engineering issues' display options, set Grouping to Assignee.
  - Show Engineering's issues split up by who they are assigned to.
  - I want to see each engineer's load, so group the Engineering issue list by assignee.
  near_goals:
  - Group the Engineering issues by Project.
  - Show the design ticket list broken down per person
  - In the Engineering issues' display options, set Ordering to Assignee.
  - Show Design's issues split up by who they are assigned to.
  - I want to see each engineer's load, so group the Engineering issue list by priority.
- name: '34'
  kind: visit
  steps:
  - {action: click, target: Board, row: Cycle 3}
  goals:
  - Open the Design team's board.
  - Let me see design's kanban
  - design board please
  - Go to the Board of the Design team.
  - Show me Design's kanban board.
  - I'd like to look at the Design issues on their board.
  near_goals:
  - Open the Engineering team's board.
  - Let me see design's backlog
  - Go to the Board of the Engineering team.
  - Show me Design's backlog.
  - I'd like to add a Design issue to their board.
- name: '35'
  kind: question
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Members}
  goals:
  - How many members does the workspace have?
  - Count the people in our workspace, guests included
  answer: '6'
- name: '36'
  kind: question
  steps:
  - {action: click, target: Cycles, row: Triage}
  goals:
  - When does Engineering's Cycle 6 end?
  - What's the last day of the upcoming eng cycle?
  answer: Apr 27, 2026
