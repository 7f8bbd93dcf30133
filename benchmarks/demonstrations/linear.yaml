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
  near_goals:
  - Mark all notifications as read.
  - Archive only the notifications from Sam Patel
- name: '2'
  steps:
  - {action: click, target: Mark all read}
  goals:
  - Mark all notifications as read.
  - Get rid of the unread badge on my inbox but keep the items there
  - In the Inbox, click Mark all read.
  near_goals:
  - Mark all notifications as unread.
  - Empty my inbox by archiving everything
- name: '3'
  steps:
  - {action: hover, target: Jordan Lee Apr 9 Jordan Lee mentioned you in DES-1}
  - {action: click, target: Archive}
  goals:
  - Archive the notification "Jordan Lee mentioned you in DES-1".
  - I've dealt with Jordan's mention, archive it from my inbox
  - archive the DES-1 notification
  near_goals:
  - Mark the notification "Jordan Lee mentioned you in DES-1" as read.
  - archive the DES-4 notification
- name: '4'
  steps:
  - {action: hover, target: Jamie Chen Apr 9 API v2 Migration health changed to}
  - {action: click, target: Mark unread}
  goals:
  - Mark the notification about API v2 Migration's health as unread.
  - Make the "At Risk" project alert in my inbox show as new again
  - 'inbox: API v2 health change -> unread'
  near_goals:
  - Mark the notification about API v2 Migration's health as read.
  - Archive the "At Risk" project alert in my inbox
- name: '5'
  steps:
  - {action: click, target: Views}
  - {action: click, target: Add to favorites}
  goals:
  - Add the My In Progress view to favorites.
  - Star the Engineering view called My In Progress
  - I open My In Progress daily, so put that view among my sidebar favorites.
  near_goals:
  - Remove the My In Progress view from favorites.
  - Duplicate the Engineering view called My In Progress
- name: '6'
  steps:
  - {action: click, target: Website Redesign}
  - {action: click, target: Remove from favorites}
  goals:
  - Remove the Website Redesign project from favorites.
  - Unstar website redesign
  - I don't need Website Redesign pinned in my sidebar favorites any more.
  near_goals:
  - Delete the Website Redesign project.
  - Unstar High Priority Bugs
- name: '7'
  steps:
  - {action: click, target: Issues, row: Triage}
  - {action: click, target: High, row: ENG-11}
  - {action: click, target: Urgent, row: ENG-11}
  goals:
  - Set the priority of ENG-11 to Urgent.
  - Bump the websocket reconnection ticket to top priority
  - Clients keep dropping, make "Implement WebSocket reconnection logic" urgent.
  near_goals:
  - Set the priority of ENG-11 to Low.
  - Bump the file encryption ticket to top priority
- name: '8'
  steps:
  - {action: click, target: Issues, row: Triage}
  - {action: click, target: Backlog, row: ENG-12}
  - {action: click, target: Canceled, row: ENG-12}
  goals:
  - Change the status of ENG-12 to Canceled.
  - We won't be building the CSV export; cancel that issue
  - cancel ENG-12
  near_goals:
  - Change the status of ENG-12 to Done.
  - delete ENG-12
- name: '9'
  steps:
  - {action: click, target: Issues, row: Triage}
  - {action: click, target: Unassigned, row: ENG-14}
  - {action: click, target: Taylor Taylor Kim}
  goals:
  - Assign ENG-14 to Taylor Kim.
  - Have Taylor take the OpenAPI documentation ticket
  - In Engineering issues, click the assignee icon of ENG-14 and pick Taylor Kim.
  near_goals:
  - Assign ENG-14 to Sam Patel.
  - Have Taylor take the Sentry monitoring ticket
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
  near_goals:
  - Change the status of the API v2 Migration project to Canceled.
  - Put the website redesign on hold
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
  near_goals:
  - Remove the Infrastructure label from ENG-1.
  - Tag the staging CI/CD pipeline issue as performance too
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
  near_goals:
  - Change the estimate of ENG-1 to 13.
  - ENG-8 = 1 story point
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
  near_goals:
  - Create an issue "Login button unresponsive on Safari" with High priority and the Bug label.
  - 'File an urgent bug for Jamie to fix: Login button unresponsive on Safari'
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
  near_goals:
  - Create the issue "Test on staging first" with description "Upgrade Postgres to 16", assigned to Sam Patel, in Cycle 6.
  - Give Sam a new ticket for cycle 5 called Upgrade Postgres to 16, noting Test on staging first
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
  near_goals:
  - Create an Engineering team issue "Refresh pricing page icons" in the Website Redesign project.
  - Start a new Design project named Refresh pricing page icons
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
  near_goals:
  - Create an issue "Rotate signing keys" with status Backlog, due 2026-12-06.
  - Put Rotate signing keys in triage as a new ticket with a June 12, 2026 deadline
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
  near_goals:
  - Comment "Let's start with 100 requests per minute" on ENG-4.
  - 'Change the rate limiting ticket''s description to: Let''s start with 100 requests per minute'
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
  near_goals:
  - Add the comment "Step three feels crowded" to DES-1 and move it to In Review.
  - 'Give feedback on the notification center redesign: Step three feels crowded'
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
  near_goals:
  - Add a comment "Cache node modules" to ENG-1.
  - 'ENG-2 needs a subtask: Cache node modules'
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
  near_goals:
  - Create a view "Security watch" with List layout, filtered by the Security label.
  - I want a saved kanban of bug-tagged issues, named Security watch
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
  near_goals:
  - Create a view named "Fires by owner", grouped by Project and filtered to Urgent priority.
  - Save a view of high-priority issues split per person; call it Fires by owner
- name: '23'
  steps:
  - {action: click, target: Website Redesign}
  - {action: type, target: Target date, value: '2026-07-15'}
  goals:
  - Set the target date of Website Redesign to 2026-07-15.
  - Push the website project's deadline to July 15, 2026
  - Website Redesign should now finish on 15 Jul 2026
  near_goals:
  - Set the start date of Website Redesign to 2026-07-15.
  - Push the website project's deadline to July 31, 2026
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
  near_goals:
  - On Website Redesign, set the lead to Jamie Chen and health to Off track.
  - Hand the website project to Jordan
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
  near_goals:
  - Archive all notifications, then make Taylor Kim lead of API v2 Migration.
  - Put Taylor in charge of the API migration project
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
  near_goals:
  - Group the Engineering issues by Project.
  - Show the design ticket list broken down per person
- name: '34'
  kind: visit
  steps:
  - {action: click, target: Board, row: Cycle 3}
  goals:
  - Open the Design team's board.
  - Let me see design's kanban
  - design board please
  near_goals:
  - Open the Engineering team's board.
  - Let me see design's backlog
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
