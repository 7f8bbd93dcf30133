# Model-labelled. README.md names the application.
application: jira
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Backlog}
  - {action: click, target: Start Sprint}
  goals:
  - Start Sprint 2.
  - Kick off the upcoming sprint
  - In the backlog, hit Start Sprint on Sprint 2.
  near_goals:
  - Complete Sprint 2.
  - Create a new sprint.
- name: '2'
  steps:
  - {action: click, target: Backlog}
  - {action: click, target: Complete Sprint}
  - {action: click, target: Complete sprint}
  goals:
  - Complete Sprint 1.
  - Wrap up the sprint that's running now
  - Two weeks are up, close out the active sprint.
  - Complete the current sprint from the backlog.
  - The iteration is over, so close out the running sprint.
  - Finish the sprint that has 34 points.
  near_goals:
  - Delete Sprint 1.
  - Start the next sprint
  - Delete the current sprint from the backlog.
  - The iteration is over, so close out the running sprint and start the next one.
  - Start the sprint that has 34 points.
- name: '3'
  steps:
  - {action: click, target: Backlog}
  - {action: click, target: Create Sprint}
  goals:
  - Create a sprint in the backlog.
  - I need one more empty sprint to plan into
  - add new sprint
  - Create a new sprint for the Kanban Project.
  - We need to plan further ahead, so add another sprint.
  - Set up an empty future sprint in the backlog.
  near_goals:
  - Start Sprint 2 from the backlog.
  - Create an issue in the backlog.
  - Create a new epic for the Kanban Project.
  - We need to plan further ahead, so add two more sprints.
  - Remove an empty future sprint in the backlog.
- name: '4'
  steps:
  - {action: click, target: '3'}
  - {action: click, target: Mark all as read}
  goals:
  - Mark all notifications as read.
  - Clear the unread badge on my bell
  - I've seen all my alerts already; flag them all read.
  - Open the notifications and mark all as read.
  - I have seen all my alerts, so flag them as read.
  - Set every notification to read.
  near_goals:
  - Delete all my notifications.
  - Mark only Sarah's comment notification as read
  - Open the notifications and mark all as unread.
  - I have seen all my alerts, so delete them.
  - Set only the assignment notification to read.
- name: '5'
  steps:
  - {action: click, target: Backlog}
  - {action: click, target: KAN-22}
  - {action: click, target: Delete Issue}
  - {action: click, target: Delete}
  goals:
  - Delete issue KAN-22.
  - Get rid of the keyboard shortcuts ticket
  - '"Add keyboard shortcuts for common actions" won''t be built. Remove it from the project.'
  - Delete the issue "Add keyboard shortcuts for common actions".
  - KAN-22 is no longer needed; get rid of it.
  - Permanently remove the keyboard shortcuts task.
  near_goals:
  - Mark KAN-22 as Done.
  - Get rid of the dark mode ticket
  - Close the issue "Add keyboard shortcuts for common actions".
  - KAN-23 is no longer needed; get rid of it.
  - Permanently remove the comment on the keyboard shortcuts task.
- name: '6'
  steps:
  - {action: click, target: Board}
  - {action: click, target: KAN-5 Update API documentation for v2 endpoints 2 John Smith}
  - {action: select, target: Status, value: In Progress}
  goals:
  - Set the status of KAN-5 to In Progress.
  - Work has begun on the v2 API docs, update the card's status
  - move KAN-5 to in progress
  - Change the status of "Update API documentation for v2 endpoints" to In Progress.
  - Work on KAN-5 has begun, so mark it as in progress.
  - Move John Smith's API docs ticket from To Do to In Progress.
  near_goals:
  - Set the status of KAN-5 to In Review.
  - Show only the In Progress issues on the board
  - Change the status of "Update API documentation for v2 endpoints" to In Review.
  - Work on KAN-15 has begun, so mark it as in progress.
  - Move John Smith's API docs ticket from In Progress to To Do.
- name: '7'
  steps:
  - {action: click, target: Board}
  - {action: click, target: 'KAN-7 Investigate memory leak in WebSocket connections 5 ?'}
  - {action: select, target: Assignee, value: Sarah Connor}
  goals:
  - Assign KAN-7 to Sarah Connor.
  - Have Sarah take the WebSocket memory leak
  - Open the board, click KAN-7 and choose Sarah Connor as Assignee.
  - Set the assignee of KAN-7 to Sarah Connor.
  - Hand the WebSocket memory leak investigation to Sarah Connor.
  - Sarah Connor will take KAN-7, so make her its owner.
  near_goals:
  - Make Sarah Connor the reporter of KAN-7.
  - Have Jane take the WebSocket memory leak
  - Set the reporter of KAN-7 to Sarah Connor.
  - Hand the WebSocket memory leak investigation to Jane Doe.
  - Sarah Connor will take KAN-17, so make her its owner.
- name: '8'
  steps:
  - {action: click, target: Backlog}
  - {action: click, target: KAN-19}
  - {action: select, target: Priority, value: High}
  goals:
  - Change the priority of KAN-19 to High.
  - Bump the dark mode toggle up to high priority
  - 'KAN-19: priority High'
  - Set Priority to High on the dark mode toggle issue.
  - Customers keep asking for KAN-19, so flag it as high priority.
  - Give "Add dark mode toggle to user preferences" a High priority.
  near_goals:
  - Change the priority of KAN-19 to Highest.
  - Bump the file upload ticket up to high priority
  - Set Priority to Highest on the dark mode toggle issue.
  - Customers keep asking for KAN-9, so flag it as high priority.
  - Give "Add dark mode toggle to user preferences" a High priority and assign it to me.
- name: '9'
  steps:
  - {action: click, target: Backlog}
  - {action: click, target: KAN-23}
  - {action: select, target: Issue Type, value: Bug}
  goals:
  - Change KAN-23's issue type to Bug.
  - Reclassify the Sentry monitoring ticket as a bug
  - In the backlog, "Set up error monitoring with Sentry" should be a Bug.
  - Set the Issue Type of "Set up error monitoring with Sentry" to Bug.
  - Reclassify KAN-23 as a bug.
  - Turn the Sentry monitoring ticket into a bug.
  near_goals:
  - Add the label bug to KAN-23.
  - File a new bug about Sentry monitoring
  - Set the Issue Type of "Set up error monitoring with Sentry" to Story.
  - Reclassify KAN-22 as a bug.
  - Link the Sentry monitoring ticket to a bug.
- name: '10'
  steps:
  - {action: click, target: Implement search autocomplete for product catalog KAN-4 In Progress}
  - {action: click, target: hover text blue lucide, row: backend}
  goals:
  - Remove the backend label from KAN-4.
  - Untag backend on my search autocomplete story
  - The autocomplete issue shouldn't be labelled backend any more.
  - Remove the label backend from the search autocomplete issue.
  - KAN-4 should not be tagged backend any more.
  - Take the 'backend' tag off KAN-4.
  near_goals:
  - Remove the frontend label from KAN-4.
  - Tag the search autocomplete story with backend
  - Add the label backend to the search autocomplete issue.
  - KAN-4 should not be tagged frontend any more.
  - Take the 'backend' tag off KAN-14.
- name: '11'
  steps:
  - {action: click, target: Implement search autocomplete for product catalog KAN-4 In Progress}
  - {action: click, target: text gray hover xira blue lucide square check, row: Add debounce logic}
  goals:
  - Mark the subtask "Add debounce logic" of KAN-4 as complete.
  - Tick off the debounce step on the autocomplete story
  - Debounce logic is finished - check that subtask in KAN-4.
  - Complete the subtask Add debounce logic on the search autocomplete issue.
  - In KAN-4, tick off the debounce subtask.
  - I finished the debounce logic, so mark that subtask of KAN-4 as done.
  near_goals:
  - Delete the subtask "Add debounce logic" of KAN-4.
  - Tick off the autocomplete component subtask in KAN-4
  - Delete the subtask Add debounce logic on the search autocomplete issue.
  - In KAN-4, untick the debounce subtask.
  - I finished the debounce logic, so mark the whole of KAN-4 as done.
- name: '13'
  steps:
  - {action: click, target: Backlog}
  - {action: click, target: KAN-10}
  - {action: type, target: Story Points, value: '13'}
  goals:
  - Set Story Points of KAN-10 to 13.
  - Re-estimate the password reset flow at 13
  - 'KAN-10 is bigger than we thought: 13 points.'
  - Change the story points of "Create password reset flow" to 13.
  - Re-estimate KAN-10 at 13 points.
  - John Smith's password reset ticket is bigger than we thought; size it at 13.
  near_goals:
  - Set Story Points of KAN-13 to 10.
  - Re-estimate the password reset flow at 8
  - Change the story points of "Create password reset flow" to 3.
  - Re-estimate KAN-13 at 10 points.
  - John Smith's OAuth2 login ticket is bigger than we thought; size it at 13.
- name: '14'
  steps:
  - {action: click, target: Create}
  - {action: select, target: Issue Type, value: Bug}
  - {action: type, target: Enter a brief summary, value: Checkout button unresponsive on iOS}
  - {action: select, target: Priority, value: Highest}
  - {action: click, target: Create}
  goals:
  - Create a Bug with summary "Checkout button unresponsive on iOS" and priority Highest.
  - 'Report a top-priority defect: Checkout button unresponsive on iOS'
  - new bug, Highest, "Checkout button unresponsive on iOS"
  - Create an issue of type Bug, priority Highest, with the summary "Checkout button unresponsive on iOS".
  - File a highest-priority bug called 'Checkout button unresponsive on iOS'.
  - Customers cannot pay, so report "Checkout button unresponsive on iOS" as a bug with top priority.
  near_goals:
  - Create a Task with summary "Checkout button unresponsive on iOS" and priority Highest.
  - Report a top-priority bug Checkout button unresponsive on iOS and assign it to Jane
  - Create an issue of type Task, priority Highest, with the summary "Checkout button unresponsive on iOS".
  - File a lowest-priority bug called 'Checkout button unresponsive on iOS'.
  - Customers cannot pay, so report "Checkout button unresponsive on Android" as a bug with top priority.
- name: '15'
  steps:
  - {action: click, target: Create}
  - {action: select, target: Issue Type, value: Task}
  - {action: type, target: Enter a brief summary, value: Rotate TLS certificates}
  - {action: select, target: Assignee, value: John Smith}
  - {action: select, target: Sprint, value: Sprint 2 (future)}
  - {action: type, target: Story Points, value: '2'}
  - {action: click, target: Create}
  goals:
  - Create a Task "Rotate TLS certificates" assigned to John Smith in Sprint 2 with 2 story points.
  - 'Give John a new 2-point task for the upcoming sprint: Rotate TLS certificates'
  - Sprint 2 needs a task called Rotate TLS certificates. Owner John Smith, estimate 2.
  - Create a Task with summary "Rotate TLS certificates", assignee John Smith, sprint Sprint 2 and 2 story points.
  - Add a 2-point task for John Smith to Sprint 2, called 'Rotate TLS certificates'.
  - Plan a new task, Rotate TLS certificates, for Sprint 2; estimate it at 2 points and give it to John Smith.
  near_goals:
  - Create a Task "Rotate TLS certificates" assigned to John Smith in Sprint 1 with 2 story points.
  - 'Give Sarah a new 2-point task for the upcoming sprint: Rotate TLS certificates'
  - Create a Task with summary "Rotate TLS certificates", assignee John Smith, sprint Sprint 3 and 2 story points.
  - Add a 5-point task for John Smith to Sprint 2, called 'Rotate TLS certificates'.
  - Plan a new task, Rotate TLS certificates, for Sprint 2; estimate it at 2 points and give it to Jane Doe.
- name: '16'
  steps:
  - {action: click, target: Create}
  - {action: type, target: Enter a brief summary, value: Redesign empty states}
  - {action: type, target: Add a description, value: Use the new illustrations}
  - {action: select, target: Epic Link, value: KAN-25 - User Experience Overhaul}
  - {action: click, target: Create}
  goals:
  - Create a story "Redesign empty states" with description "Use the new illustrations", linked to the User Experience Overhaul epic.
  - Under the UX epic add Redesign empty states, with the details Use the new illustrations
  - 'New issue in epic KAN-25. Summary: Redesign empty states. Description: Use the new illustrations'
  - Create a Story with summary "Redesign empty states", description "Use the new illustrations" and Epic Link KAN-25.
  - Under the User Experience Overhaul epic, add a story 'Redesign empty states' described as 'Use the new illustrations'.
  - Open a new story called "Redesign empty states" in epic KAN-25, with the details "Use the new illustrations".
  near_goals:
  - Create a story "Use the new illustrations" with description "Redesign empty states", linked to the User Experience Overhaul epic.
  - Under the DevOps epic add Redesign empty states, with the details Use the new illustrations
  - Create a Story with summary "Use the new illustrations", description "Redesign empty states" and Epic Link KAN-25.
  - Under the User Experience Overhaul epic, add a bug 'Redesign empty states' described as 'Use the new illustrations'.
  - Open a new story called "Redesign empty states" in epic KAN-26, with the details "Use the new illustrations".
- name: '17'
  steps:
  - {action: click, target: Board}
  - {action: click, target: KAN-3 Design user dashboard wireframes 3 Jane Doe}
  - {action: type, target: Add a comment, value: Please add a tablet layout}
  - {action: click, target: Save}
  goals:
  - Comment "Please add a tablet layout" on KAN-3.
  - 'On the dashboard wireframes ticket, tell Jane: Please add a tablet layout'
  - Leave the feedback 'Please add a tablet layout' on the card that's in review.
  - Add the comment "Please add a tablet layout" to the dashboard wireframes issue.
  - Leave feedback on Jane Doe's wireframes ticket saying 'Please add a tablet layout'.
  - I reviewed KAN-3; post a note there that reads Please add a tablet layout.
  near_goals:
  - Add a subtask "Please add a tablet layout" to KAN-3.
  - 'On the Safari login ticket, tell Jane: Please add a tablet layout'
  - Add the subtask "Please add a tablet layout" to the dashboard wireframes issue.
  - Leave feedback on Jane Doe's wireframes ticket saying 'Please add a mobile layout'.
  - I reviewed KAN-5; post a note there that reads Please add a tablet layout.
- name: '18'
  steps:
  - {action: click, target: Add two-factor authentication support KAN-11 To Do}
  - {action: click, target: Create subtask}
  - {action: type, target: What needs to be done, value: Generate backup codes}
  - {action: press, target: What needs to be done, value: Enter}
  goals:
  - Add the subtask "Generate backup codes" to KAN-11.
  - The two-factor story needs another sub-item, Generate backup codes
  - KAN-11 > Create subtask > Generate backup codes
  - Create a subtask "Generate backup codes" under Add two-factor authentication support.
  - 'KAN-11 needs one more subtask: Generate backup codes.'
  - Put a child task called 'Generate backup codes' on the two-factor ticket.
  near_goals:
  - Comment "Generate backup codes" on KAN-11.
  - The OAuth story needs another subtask, Generate backup codes
  - Complete the subtask "Generate backup codes" under Add two-factor authentication support.
  - 'KAN-12 needs one more subtask: Generate backup codes.'
  - Put a child task called 'Generate recovery codes' on the two-factor ticket.
- name: '19'
  steps:
  - {action: click, target: Implement search autocomplete for product catalog KAN-4 In Progress}
  - {action: click, target: Link issue}
  - {action: select, target: Issue Links, value: blocks}
  - {action: type, target: Search issue key or summary..., value: KAN-21}
  - {action: click, target: KAN-21}
  goals:
  - Link KAN-4 to KAN-21 with the type "blocks".
  - Record that the search autocomplete work blocks KAN-21
  - 'Add an issue link: KAN-4 blocks KAN-21.'
  - On KAN-4, add an issue link of type blocks to KAN-21.
  - Record that KAN-4 blocks KAN-21.
  - Mark the search autocomplete issue as a blocker of KAN-21.
  near_goals:
  - Record that the search autocomplete work is blocked by KAN-21
  - 'Add an issue link: KAN-4 blocks KAN-20.'
  - On KAN-4, add an issue link of type duplicates to KAN-21.
  - Record that KAN-21 blocks KAN-4.
  - Mark the search autocomplete issue as a blocker of KAN-20.
- name: '20'
  steps:
  - {action: click, target: Backlog}
  - {action: click, target: KAN-9}
  - {action: type, target: Add a label, value: security}
  - {action: press, target: Add a label, value: Enter}
  goals:
  - Add the label "security" to KAN-9.
  - Tag the Google OAuth login ticket with security
  - KAN-9 should carry a security label too
  - Add a security label to "Implement OAuth2 login with Google".
  - Tag KAN-9 with 'security'.
  - For the audit, label Jane Doe's Google login ticket "security".
  near_goals:
  - Remove the label "security" from KAN-9.
  - Tag the password reset ticket with security
  - Remove the security label from "Implement OAuth2 login with Google".
  - Tag KAN-19 with 'security'.
  - For the audit, label Jane Doe's Google login ticket "privacy".
- name: '21'
  steps:
  - {action: click, target: Settings}
  - {action: type, target: Project Name, value: Storefront Platform}
  - {action: click, target: Save}
  goals:
  - Change the project name to "Storefront Platform".
  - Rename Kanban Project to Storefront Platform
  - We rebranded; this project is called Storefront Platform from now on.
  - In Project Settings, set Project Name to "Storefront Platform".
  - Rename Kanban Project to Storefront Platform.
  - We have rebranded, so call this project 'Storefront Platform'.
  near_goals:
  - Create a project named "Storefront Platform".
  - Set the project description to Storefront Platform
  - In Project Settings, set Description to "Storefront Platform".
  - Rename Kanban Project to Storefront Portal.
  - We have rebranded, so create another project 'Storefront Platform'.
- name: '22'
  steps:
  - {action: click, target: Settings}
  - {action: select, target: Lead, value: Jane Doe}
  - {action: select, target: Category, value: Operations}
  - {action: click, target: Save}
  goals:
  - In project settings set Lead to Jane Doe and Category to Operations.
  - Jane runs this project now, and it belongs under Operations
  - project category Operations, lead Jane Doe
  - Change the project's Category to Operations and its Lead to Jane Doe.
  - Put Jane Doe in charge of the Kanban Project and file it under Operations.
  - Make this an Operations project led by Jane Doe.
  near_goals:
  - In project settings set Lead to Jane Doe and Category to Marketing.
  - Make Jane Doe the project lead, leaving the category as it is.
  - Change the project's Category to Marketing and its Lead to Jane Doe.
  - Put John Smith in charge of the Kanban Project and file it under Operations.
  - Make this an Operations project led by Jane Doe and rename it "Ops".
- name: '23'
  steps:
  - {action: click, target: Implement search autocomplete for product catalog KAN-4 In Progress}
  - {action: type, target: Story, value: Catalog typeahead search}
  goals:
  - Change the summary of KAN-4 to "Catalog typeahead search".
  - Retitle my autocomplete story Catalog typeahead search
  - 'Rename KAN-4: Catalog typeahead search'
  - Edit the summary of the search autocomplete issue to read "Catalog typeahead search".
  - Rename KAN-4 to Catalog typeahead search.
  - The title of KAN-4 is too long; replace it with 'Catalog typeahead search'.
  near_goals:
  - Change the description of KAN-4 to "Catalog typeahead search".
  - Create a story titled Catalog typeahead search
  - Edit the description of the search autocomplete issue to read "Catalog typeahead search".
  - Rename KAN-5 to Catalog typeahead search.
  - The title of KAN-4 is too long; replace it with 'Product typeahead search'.
- name: '24'
  steps:
  - {action: click, target: Backlog}
  - {action: click, target: KAN-12}
  - {action: select, target: Assignee, value: Jane Doe}
  - {action: select, target: Priority, value: Highest}
  goals:
  - Assign KAN-12 to Jane Doe and set its priority to Highest.
  - Session management is now top priority and Jane owns it
  - 'Token refresh ticket: Highest, assignee Jane Doe.'
  - On KAN-12, set Priority to Highest and Assignee to Jane Doe.
  - Give the session management ticket to Jane Doe and make it top priority.
  - 'Token refresh is urgent: raise KAN-12 to the highest priority and hand it to Jane.'
  near_goals:
  - Assign KAN-12 to Jane Doe and set its priority to Lowest.
  - Just assign the session management ticket to Jane
  - On KAN-12, set Priority to High and Assignee to Jane Doe.
  - Give the session management ticket to Sarah Connor and make it top priority.
  - 'Token refresh is urgent: raise KAN-12 to the highest priority, hand it to Jane and move it to In Progress.'
- name: '25'
  steps:
  - {action: click, target: Backlog}
  - {action: click, target: KAN-18}
  - {action: select, target: Status, value: In Progress}
  - {action: type, target: Add a comment, value: Picking this up today}
  - {action: click, target: Save}
  goals:
  - Move KAN-18 to In Progress and comment "Picking this up today".
  - Mark the onboarding flow ticket as started, with the comment Picking this up today
  - Comment 'Picking this up today' on KAN-18; status should be In Progress too.
  - Set the status of KAN-18 to In Progress and add the comment "Picking this up today".
  - Write 'Picking this up today' on the onboarding flow ticket and mark it as in progress.
  - Start progress on KAN-18, leaving the note "Picking this up today".
  near_goals:
  - Move KAN-18 to In Progress, assign it to me and comment "Picking this up today".
  - Mark the onboarding flow ticket as done, with the comment Picking this up today
  - Set the status of KAN-18 to Done and add the comment "Picking this up today".
  - Write 'Picking this up tomorrow' on the onboarding flow ticket and mark it as in progress.
  - Start progress on KAN-8, leaving the note "Picking this up today".
- name: '26'
  steps:
  - {action: click, target: Board}
  - {action: click, target: KAN-3 Design user dashboard wireframes 3 Jane Doe}
  - {action: select, target: Status, value: Done}
  - {action: click, target: Close}
  - {action: click, target: Backlog}
  - {action: click, target: Create Sprint}
  goals:
  - Set KAN-3 to Done, then create a sprint.
  - The wireframes are approved so finish that ticket, and add a fresh sprint to the backlog
  - New sprint please, and move "Design user dashboard wireframes" to Done.
  - Change the status of "Design user dashboard wireframes" to Done and create a sprint in the backlog.
  - Add a new sprint, and mark KAN-3 as finished.
  - Jane Doe's wireframes passed review, so move them to Done; also set up another sprint.
  near_goals:
  - Set KAN-3 to Done, then start Sprint 2.
  - Send the wireframes back to In Progress and add a fresh sprint
  - Change the status of "Design user dashboard wireframes" to Done and complete a sprint in the backlog.
  - Add a new sprint, and mark KAN-13 as finished.
  - Jane Doe's wireframes passed review, so move them to In Progress; also set up another sprint.
- name: '27'
  steps:
  - {action: click, target: Backlog}
  - {action: click, target: KAN-20}
  - {action: type, target: Story Points, value: '5'}
  - {action: click, target: Close}
  - {action: click, target: KAN-21}
  - {action: select, target: Assignee, value: John Smith}
  goals:
  - Set KAN-20 to 5 story points and assign KAN-21 to John Smith.
  - Size the file upload work at 5 and hand the end-to-end tests to John
  - 'Backlog grooming: KAN-20 gets 5 points, John Smith gets KAN-21.'
  - Change the Story Points of KAN-20 to 5 and the Assignee of KAN-21 to John Smith.
  - Give the end-to-end tests ticket to John Smith and estimate the file upload ticket at 5 points.
  - Lower KAN-20's estimate to 5, then make John Smith the owner of KAN-21.
  near_goals:
  - Set KAN-21 to 5 story points and assign KAN-20 to John Smith.
  - Size the file upload work at 5 and hand the end-to-end tests to Jane
  - Change the Story Points of KAN-21 to 5 and the Assignee of KAN-20 to John Smith.
  - Give the end-to-end tests ticket to John Smith and estimate the file upload ticket at 3 points.
  - Lower KAN-20's estimate to 5, then make Jane Doe the owner of KAN-21.
- name: '28'
  kind: compares
  steps:
  - {action: click, target: Board}
  - {action: click, target: KAN-4 Implement search autocomplete for product catalog 8 Admin User}
  - {action: select, target: Status, value: In Review}
  goals:
  - Move the board's issue with the most story points to In Review.
  - The biggest-estimate card in the current sprint is ready for review; update its status
  - Of the In Progress cards, send the one with the highest points to In Review.
  near_goals:
  - Move the board's issue with the fewest story points to In Review.
  - Mark the biggest-estimate card in the current sprint as Done
- name: '29'
  kind: compares
  steps:
  - {action: click, target: Backlog}
  - {action: click, target: KAN-12}
  - {action: click, target: Delete Issue}
  - {action: click, target: Delete}
  goals:
  - Delete the Sprint 2 issue with the fewest story points.
  - Scrap the smallest ticket of the upcoming sprint, deleting it for good
  - Only one issue in Sprint 2 is under 5 points. Delete it.
  near_goals:
  - Delete the Sprint 1 issue with the fewest story points.
  - Move the smallest ticket of the upcoming sprint to the backlog
- name: '30'
  kind: every
  steps:
  - {action: click, target: Advanced Search}
  - {action: check, target: KAN-2 | Fix login page redirect loop on Safari |, value: 'on'}
  - {action: check, target: KAN-7 | Investigate memory leak in WebSocket connections | To, value: 'on'}
  - {action: click, target: Bulk Change}
  - {action: select, target: Field to Change, value: Assignee}
  - {action: select, target: New Value, value: Admin User}
  - {action: click, target: Confirm Change}
  goals:
  - Assign all issues with Highest priority to Admin User.
  - Put every top-priority ticket on Admin User's plate
  - 'Bulk change: whatever is priority Highest goes to Admin User.'
  near_goals:
  - Assign all issues with Low priority to Admin User.
  - Put every top-priority ticket on John's plate
- name: '31'
  kind: every
  steps:
  - {action: click, target: Board}
  - {action: click, target: KAN-6 Add email notification preferences to settings 3 Sarah Connor}
  - {action: type, target: Add a comment, value: Verified in staging}
  - {action: click, target: Save}
  - {action: click, target: Close}
  - {action: click, target: KAN-8 Optimize database queries for reports page 5 John Smith}
  - {action: type, target: Add a comment, value: Verified in staging}
  - {action: click, target: Save}
  goals:
  - Comment "Verified in staging" on every card in the board's Done column.
  - Leave the note Verified in staging on each finished ticket of the current sprint
  - All Done issues in Sprint 1 need the comment 'Verified in staging'.
  near_goals:
  - Comment "Verified in staging" on every card in the board's To Do column.
  - Label each finished ticket of the current sprint Verified in staging
- name: '32'
  kind: visit
  steps:
  - {action: click, target: Advanced Search}
  - {action: select, target: 'Advanced Search #1', value: Bug}
  goals:
  - Filter Advanced Search by type Bug.
  - List all the bugs
  - Which tickets are bugs? Pull them up in search.
  - In Advanced Search, show issues of type Bug.
  - Use the advanced search to list all bugs.
  - Narrow the issue search so that it shows only bugs.
  near_goals:
  - Filter Advanced Search by type Epic.
  - Create a bug
  - In Advanced Search, show issues of type Story.
  - Use the advanced search to list all bugs assigned to Jane Doe.
  - Narrow the issue search so that it shows no bugs.
- name: '33'
  kind: visit
  steps:
  - {action: click, target: Board}
  - {action: click, target: Only My Issues}
  goals:
  - Show only my issues on the board.
  - Narrow the sprint board to what's assigned to me
  - Click Board, then Only My Issues.
  - Turn on the Only My Issues filter on the board.
  - Let me see just the tickets assigned to me on the sprint board.
  - Narrow the board down to my own work.
  near_goals:
  - Show only recently updated issues on the board.
  - Narrow the sprint board to what's assigned to Jane
  - Turn off the Only My Issues filter on the board.
  - Let me see just the tickets assigned to John Smith on the sprint board.
  - Narrow the backlog down to my own work.
- name: '34'
  kind: visit
  steps:
  - {action: click, target: Reports}
  goals:
  - Open Reports.
  - Take me to the project's reporting charts
  - reports page
  - Go to the Reports page.
  - Show me the Kanban Project's reports.
  - I want to see how we are doing, so bring up the reporting section.
  near_goals:
  - Open the project settings.
  - Export the sprint report as a PDF
  - Go to the Settings page.
  - Export the Kanban Project's reports.
  - I want to see how we are doing, so bring up the backlog section.
- name: '35'
  kind: question
  steps:
  - {action: click, target: Advanced Search}
  - {action: select, target: 'Advanced Search #2', value: In Progress}
  goals:
  - How many issues are In Progress?
  - Across the whole project, count the tickets in progress
  answer: '5'
- name: '36'
  kind: question
  steps:
  - {action: click, target: Board}
  - {action: click, target: 'KAN-7 Investigate memory leak in WebSocket connections 5 ?'}
  goals:
  - What is the priority of KAN-7?
  - How is the WebSocket memory leak prioritised?
  answer: Highest
