# Model-labelled. README.md names the application.
application: asana
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Update privacy policy}
  goals:
  - Mark "Update privacy policy" complete.
  - The privacy policy update is finished, tick it off
  - check off the privacy policy task
  near_goals:
  - Delete the "Update privacy policy" task.
  - Tick off the API documentation review
- name: '2'
  steps:
  - {action: click, target: Marketing Campaign Q1 Q1 marketing initiatives and campaigns 25% complete}
  - {action: click, target: star btn large}
  goals:
  - Star the Marketing Campaign Q1 project.
  - Add the marketing campaign to my favourites
  - Open Marketing Campaign Q1 and click the star.
  near_goals:
  - Archive the Marketing Campaign Q1 project.
  - Add the mobile app project to my favourites
- name: '3'
  steps:
  - {action: click, target: Website Redesign}
  - {action: click, target: star btn large}
  goals:
  - Unstar Website Redesign.
  - Take the website project out of my favourites
  - I don't need Website Redesign under Starred any more
  near_goals:
  - Delete Website Redesign.
  - Unstar Q1 Product Launch
- name: '4'
  steps:
  - {action: click, target: Inbox 6}
  - {action: click, target: Mark all as read}
  goals:
  - Mark all inbox notifications as read.
  - Clear my unread count
  - I've seen everything in my Inbox, set it all to read
  near_goals:
  - Archive all inbox notifications.
  - Mark only Sarah's comment notification as read
- name: '5'
  steps:
  - {action: click, target: Inbox 6}
  - {action: hover, target: 'Emily Watson mentioned you in "Plan social media campaign" about #1'}
  - {action: click, target: Archive}
  goals:
  - Archive the notification that Emily Watson mentioned me in "Plan social media campaign".
  - Put Emily's mention away in the inbox archive
  - 'inbox: archive the social media campaign mention'
  near_goals:
  - Archive the task "Plan social media campaign".
  - Archive the notification that Emily completed the blog post
- name: '6'
  steps:
  - {action: click, target: Q1 Product Launch}
  - {action: click, target: Set up staging environment}
  - {action: click, target: David Kim David Kim}
  - {action: click, target: Emily Watson Emily Watson}
  goals:
  - Assign "Set up staging environment" to Emily Watson.
  - Emily is taking over the staging setup from David
  - In Q1 Product Launch, make Emily the owner of the staging environment task
  near_goals:
  - Assign "Set up staging environment" to Sarah Chen.
  - Give the user authentication task to Emily
- name: '7'
  steps:
  - {action: click, target: Website Redesign}
  - {action: click, target: Conduct user testing}
  - {action: click, target: None}
  - {action: click, target: Medium}
  goals:
  - Set the priority of "Conduct user testing" to Medium.
  - Make the website redesign's user testing medium priority
  - 'user testing task: priority medium'
  near_goals:
  - Set the priority of "Conduct user testing" to High.
  - Show the medium priority tasks in Website Redesign
- name: '8'
  steps:
  - {action: click, target: Q1 Product Launch}
  - {action: click, target: Set up staging environment}
  - {action: click, target: To Do}
  - {action: click, target: In Progress}
  goals:
  - Change the status of "Set up staging environment" to In Progress.
  - Work on the staging environment has begun, update its status
  - Move the staging setup task from To Do to In Progress in the launch project
  near_goals:
  - Move "Set up staging environment" to Done.
  - The privacy policy update is in progress now, update its status
- name: '9'
  steps:
  - {action: click, target: Website Redesign}
  - {action: click, target: Conduct user testing}
  - {action: click, target: x, row: ux}
  goals:
  - Remove the ux tag from "Conduct user testing".
  - The user testing task shouldn't be labelled ux
  - In Website Redesign open Conduct user testing and click the x on ux
  near_goals:
  - Remove the research tag from "Conduct user testing".
  - Add a ux tag to the user testing task
- name: '10'
  steps:
  - {action: click, target: Goals}
  - {action: click, target: Launch mobile app On Track Release iOS and Android applications}
  - {action: click, target: On Track}
  - {action: click, target: At Risk}
  goals:
  - Set the goal "Launch mobile app" to At Risk.
  - Flag Mike's mobile app goal as at risk
  - We may miss the mobile launch, so mark that goal At Risk
  near_goals:
  - Set the goal "Launch mobile app" to Off Track.
  - Flag the user engagement goal as at risk
- name: '11'
  steps:
  - {action: click, target: account menu}
  - {action: click, target: My Profile Settings}
  - {action: click, target: Display}
  - {action: select, target: Theme, value: Dark}
  - {action: click, target: Save Changes}
  goals:
  - Change the theme to Dark.
  - Switch me to dark mode
  - In my display settings pick the dark theme and save
  near_goals:
  - Change the theme to Auto.
  - Switch to dark mode and start weeks on Monday
- name: '12'
  steps:
  - {action: click, target: account menu}
  - {action: click, target: My Profile Settings}
  - {action: click, target: Notifications}
  - {action: check, target: Daily summary email, value: 'on'}
  - {action: click, target: Save Changes}
  goals:
  - Turn on the daily summary email.
  - Send me a digest every day
  - enable daily summary in notification settings
  near_goals:
  - Turn off the daily summary email.
  - Send me a weekly digest
- name: '13'
  steps:
  - {action: click, target: account menu}
  - {action: click, target: My Profile Settings}
  - {action: click, target: Notifications}
  - {action: check, target: Tasks completed, value: 'off'}
  - {action: click, target: Save Changes}
  goals:
  - Turn off notifications for completed tasks.
  - Stop telling me when tasks get finished
  - In notification settings, uncheck Tasks completed and save
  near_goals:
  - Turn off notifications for tasks assigned to me.
  - Notify me when tasks get finished
- name: '14'
  steps:
  - {action: click, target: 'My Tasks #2'}
  - {action: click, target: Set up analytics tracking}
  goals:
  - Mark "Set up analytics tracking" as incomplete.
  - Reopen my analytics tracking task
  - Analytics tracking isn't actually done; untick it in My Tasks
  near_goals:
  - Mark "Set up analytics tracking" as complete.
  - Reopen the launch blog post task
- name: '15'
  steps:
  - {action: click, target: Create new}
  - {action: click, target: Task}
  - {action: type, target: 'What needs to be done?', value: Audit image alt text}
  - {action: select, target: For project, value: Website Redesign}
  - {action: select, target: Assignee, value: Lisa Anderson}
  - {action: click, target: Create Task}
  goals:
  - Create a task "Audit image alt text" in Website Redesign, assigned to Lisa Anderson.
  - 'Lisa needs a new to-do on the website project: Audit image alt text'
  - New task for Lisa Anderson under Website Redesign called 'Audit image alt text'
  near_goals:
  - Create a task "Audit image alt text" in Website Redesign, assigned to Lisa Anderson and due Friday.
  - 'Lisa needs a new to-do on the mobile app project: Audit image alt text'
- name: '16'
  steps:
  - {action: click, target: Create new}
  - {action: click, target: Task}
  - {action: type, target: 'What needs to be done?', value: Submit beta build}
  - {action: select, target: For project, value: Mobile App Development}
  - {action: select, target: Assignee, value: David Kim}
  - {action: type, target: Due date, value: '2027-02-12'}
  - {action: type, target: Add details..., value: Upload to TestFlight first}
  - {action: click, target: Create Task}
  goals:
  - Create the task "Submit beta build" in Mobile App Development for David Kim, due February 12, 2027, with the description "Upload to TestFlight first".
  - 'Give David a mobile app task, Submit beta build, deadline 12 Feb 2027, details: Upload to TestFlight first'
  - Add Submit beta build to the mobile project (David Kim, 2027-02-12) and note "Upload to TestFlight first"
  near_goals:
  - Create the task "Submit beta build" in Mobile App Development for David Kim, due February 21, 2027, with the description "Upload to TestFlight first".
  - 'Give Mike a mobile app task, Submit beta build, deadline 12 Feb 2027, details: Upload to TestFlight first'
- name: '17'
  steps:
  - {action: click, target: Create Project}
  - {action: type, target: Enter project name, value: Partner Webinars}
  - {action: select, target: Team, value: Marketing Team}
  - {action: click, target: Create Project}
  goals:
  - Create a project "Partner Webinars" in the Marketing Team.
  - Marketing needs a new project called Partner Webinars
  - new project Partner Webinars, team Marketing
  near_goals:
  - Create a private project "Partner Webinars" in the Marketing Team.
  - Marketing needs a new portfolio called Partner Webinars
- name: '18'
  steps:
  - {action: click, target: Create Project}
  - {action: type, target: Enter project name, value: Security Review}
  - {action: select, target: Team, value: Engineering Team}
  - {action: check, target: Private to members, value: 'on'}
  - {action: type, target: 'What is this project about?', value: Annual audit follow-ups}
  - {action: click, target: Create Project}
  goals:
  - Create a private Engineering Team project "Security Review" with the description "Annual audit follow-ups".
  - Start Security Review as a members-only engineering project, described as Annual audit follow-ups
  - 'Engineering needs a project only its members can see: name ''Security Review'', description ''Annual audit follow-ups'''
  near_goals:
  - Create a public Engineering Team project "Security Review" with the description "Annual audit follow-ups".
  - Start Annual audit follow-ups as a members-only engineering project, described as Security Review
- name: '19'
  steps:
  - {action: click, target: Mobile App Development Build iOS and Android mobile applications 25%}
  - {action: click, target: Build user profile screen}
  - {action: type, target: Write a comment..., value: 'Can we add avatar cropping?'}
  - {action: click, target: Comment}
  goals:
  - Comment "Can we add avatar cropping?" on "Build user profile screen".
  - 'On the mobile app''s profile screen task, ask: Can we add avatar cropping?'
  - Post Can we add avatar cropping? in the discussion of the user profile screen task
  near_goals:
  - Add the subtask "Can we add avatar cropping?" to "Build user profile screen".
  - 'On the app icon task, ask: Can we add avatar cropping?'
- name: '20'
  steps:
  - {action: click, target: Marketing Campaign Q1 Q1 marketing initiatives and campaigns 25% complete}
  - {action: click, target: Create promotional video script}
  - {action: click, target: Add subtask}
  - {action: type, target: Subtask name, value: Book voice actor}
  - {action: press, target: Subtask name, value: Enter}
  goals:
  - Add the subtask "Book voice actor" to "Create promotional video script".
  - 'The promo video script needs a sub-item: Book voice actor'
  - In the marketing campaign, put Book voice actor as a subtask under the video script
  near_goals:
  - Comment "Book voice actor" on "Create promotional video script".
  - 'The newsletter template needs a subtask: Book voice actor'
- name: '21'
  steps:
  - {action: click, target: Q1 Product Launch}
  - {action: click, target: Set up staging environment}
  - {action: click, target: + Add tag}
  - {action: type, target: Tag name, value: blocked}
  - {action: press, target: Tag name, value: Enter}
  goals:
  - Add the tag "blocked" to "Set up staging environment".
  - Label the staging setup task blocked
  - We're stuck on the staging environment, tag it blocked
  near_goals:
  - Remove the tag "blocked" from "Set up staging environment".
  - Label the staging setup task urgent
- name: '22'
  steps:
  - {action: click, target: Q1 Product Launch}
  - {action: click, target: Set up staging environment}
  - {action: click, target: 'Mon, Jan 4'}
  - {action: type, target: Due date, value: '2027-01-18'}
  goals:
  - Change the due date of "Set up staging environment" to January 18, 2027.
  - Push the staging setup deadline to 18 Jan 2027
  - David needs until 2027-01-18 for the staging environment; reschedule it
  near_goals:
  - Change the due date of "Set up staging environment" to January 28, 2027.
  - Push the privacy policy deadline to 18 Jan 2027
- name: '23'
  steps:
  - {action: click, target: Marketing Campaign Q1 Q1 marketing initiatives and campaigns 25% complete}
  - {action: click, target: + Add task, row: Execution}
  - {action: type, target: Task name, value: Launch retargeting ads}
  - {action: press, target: Task name, value: Enter}
  goals:
  - Add a task "Launch retargeting ads" to the Execution section of Marketing Campaign Q1.
  - Put a new card, Launch retargeting ads, in the marketing campaign's Execution column
  - 'Marketing Campaign Q1 > Execution: new task ''Launch retargeting ads'''
  near_goals:
  - Add a task "Launch retargeting ads" to the Planning section of Marketing Campaign Q1.
  - Add a section called Launch retargeting ads to the marketing campaign
- name: '24'
  steps:
  - {action: click, target: account menu}
  - {action: click, target: My Profile Settings}
  - {action: type, target: Title, value: Head of Growth}
  - {action: type, target: Department, value: Marketing}
  - {action: click, target: Save Changes}
  goals:
  - Change my title to "Head of Growth" and my department to "Marketing".
  - I'm now Head of Growth in Marketing, update my profile
  - 'profile: job title Head of Growth, department Marketing'
  near_goals:
  - Change only my title to "Head of Growth".
  - I'm now Head of Growth in Sales, update my profile
- name: '25'
  steps:
  - {action: click, target: account menu}
  - {action: click, target: My Profile Settings}
  - {action: type, target: Email, value: alex.j@company.com}
  - {action: click, target: Save Changes}
  goals:
  - Change my email to alex.j@company.com.
  - My new address is "alex.j@company.com", put it on my profile
  - Use alex.j@company.com for my account from now on
  near_goals:
  - Invite alex.j@company.com to the workspace.
  - Change my email to alexj@company.org
- name: '26'
  steps:
  - {action: click, target: Website Redesign}
  - {action: click, target: Conduct user testing}
  - {action: click, target: Sarah Chen Sarah Chen}
  - {action: click, target: Lisa Anderson Lisa Anderson}
  - {action: type, target: Write a comment..., value: Handing this over}
  - {action: click, target: Comment}
  goals:
  - Assign "Conduct user testing" to Lisa Anderson and comment "Handing this over".
  - Pass user testing from Sarah to Lisa, leaving the comment Handing this over
  - Lisa now owns the user testing task. Reassign it and post 'Handing this over' there.
  near_goals:
  - Assign "Conduct user testing" to David Kim and comment "Handing this over".
  - Pass user testing to Lisa, comment Handing this over and make it high priority
- name: '27'
  steps:
  - {action: click, target: account menu}
  - {action: click, target: My Profile Settings}
  - {action: click, target: Display}
  - {action: select, target: Theme, value: Auto}
  - {action: select, target: First day of week, value: Monday}
  - {action: click, target: Save Changes}
  goals:
  - Set the theme to Auto and the first day of the week to Monday.
  - Weeks should begin Monday, and the theme should be automatic
  - 'display settings: auto theme, Monday start'
  near_goals:
  - Set the theme to Dark and the first day of the week to Monday.
  - Weeks should begin Sunday, and the theme should be automatic
- name: '28'
  steps:
  - {action: click, target: Review API documentation}
  - {action: click, target: Inbox 6}
  - {action: click, target: Mark all as read}
  goals:
  - Complete "Review API documentation" and mark all notifications as read.
  - Tick off the API docs review, then clear my unread inbox count
  - I've reviewed the API documentation and read my whole inbox; mark both accordingly
  near_goals:
  - Complete "Review API documentation" and archive all notifications.
  - Tick off the competitor analysis review, then mark my inbox read
- name: '29'
  steps:
  - {action: click, target: Q1 Product Launch}
  - {action: click, target: Set up staging environment}
  - {action: click, target: High}
  - {action: click, target: Low}
  - {action: click, target: x, row: devops}
  goals:
  - Set "Set up staging environment" to Low priority and remove its devops tag.
  - Drop the devops label from the staging task and lower it to low priority
  - 'staging environment task: priority Low, untag devops'
  near_goals:
  - Set "Set up staging environment" to Low priority and remove its infrastructure tag.
  - Drop the devops label from the staging task and lower it to medium priority
- name: '30'
  kind: compares
  steps:
  - {action: click, target: Mobile App Development Build iOS and Android mobile applications 25%}
  - {action: click, target: Implement push notification service}
  - {action: click, target: Mark complete}
  goals:
  - Complete the open task in Mobile App Development that is due soonest.
  - Tick off the mobile project's unfinished task with the nearest deadline
  - Whichever open mobile app task is due first is done, mark it so
  near_goals:
  - Complete the open task in Mobile App Development that is due last.
  - Delete the mobile project's unfinished task with the nearest deadline
- name: '31'
  kind: compares
  steps:
  - {action: click, target: Q1 Product Launch}
  - {action: click, target: Implement user authentication}
  - {action: type, target: Write a comment..., value: 'Any blockers?'}
  - {action: click, target: Comment}
  goals:
  - Comment "Any blockers?" on the In Progress task of Q1 Product Launch that is due last.
  - Of the launch tasks in progress, ask Any blockers? on the one with the later deadline
  - Post 'Any blockers?' on the high-priority Q1 Product Launch task with the furthest due date
  near_goals:
  - Comment "Any blockers?" on the In Progress task of Q1 Product Launch that is due first.
  - Ask Any blockers? on every launch task in progress
- name: '32'
  kind: compares
  steps:
  - {action: click, target: Inbox 6}
  - {action: hover, target: 'David Kim posted a status update on "Set up CI/CD #1'}
  - {action: click, target: Archive}
  goals:
  - Archive the oldest notification in my Inbox.
  - Put away whichever inbox item has been there longest
  - 'inbox activity: archive the earliest one'
  near_goals:
  - Archive the newest notification in my Inbox.
  - Mark the oldest inbox item as unread
- name: '33'
  kind: every
  steps:
  - {action: click, target: Q1 Product Launch}
  - {action: click, target: ueov}
  - {action: click, target: f75w}
  goals:
  - Complete all In Progress tasks in Q1 Product Launch.
  - Everything in progress on the product launch is finished, tick it off
  - Check off each task in the launch project's In Progress column
  near_goals:
  - Complete all To Do tasks in Q1 Product Launch.
  - Tick off all high-priority tasks on the product launch
- name: '34'
  kind: visit
  steps:
  - {action: click, target: Website Redesign}
  - {action: select, target: 'Assignee:', value: Mike Rodriguez}
  goals:
  - Filter Website Redesign by assignee Mike Rodriguez.
  - Show me what Mike has on the website project
  - only Mike's tasks in Website Redesign
  near_goals:
  - Assign all Website Redesign tasks to Mike Rodriguez.
  - Show me what Lisa has on the website project
- name: '35'
  kind: visit
  steps:
  - {action: click, target: Mobile App Development Build iOS and Android mobile applications 25%}
  - {action: click, target: Timeline}
  goals:
  - Open the Timeline of Mobile App Development.
  - Show the mobile app project as a Gantt chart
  - Go to Mobile App Development and click Timeline
  near_goals:
  - Open the Calendar of Mobile App Development.
  - Show the website project's timeline
- name: '36'
  kind: visit
  steps:
  - {action: type, target: 'Search tasks, projects, conversations...', value: newsletter}
  - {action: press, target: 'Search tasks, projects, conversations...', value: Enter}
  goals:
  - Search for "newsletter".
  - Find anything about the newsletter
  - look up newsletter tasks
  near_goals:
  - Create a task called "newsletter".
  - Find anything about onboarding
- name: '37'
  kind: question
  steps:
  - {action: click, target: account menu}
  - {action: click, target: Workspace Settings}
  - {action: click, target: Workspace}
  goals:
  - How many members does the workspace have?
  - How many people are in our organization?
  answer: '6'
- name: '38'
  kind: question
  steps:
  - {action: click, target: Goals}
  - {action: click, target: Launch mobile app On Track Release iOS and Android applications}
  goals:
  - What is the progress of the goal "Launch mobile app"?
  - How far along is our mobile app goal?
  answer: 20%
- name: '39'
  steps:
  - {action: click, target: Q1 Product Launch}
  - {action: click, target: Set up staging environment}
  - {action: click, target: 'Mon, Jan 4'}
  - {action: click, target: Clear}
  goals:
  - Clear the due date of "Set up staging environment".
  - The staging setup shouldn't have a deadline
  - Remove the Jan 4 date from David's staging environment task
  near_goals:
  - Clear the assignee of "Set up staging environment".
  - Make the staging setup due today
