# Model-labelled. README.md names the application.
application: trac
demonstrations:
- name: '1'
  steps:
  - {action: click, target: New Ticket}
  - {action: type, target: 'Summary:', value: Lathe guard is loose}
  - {action: select, target: 'Priority:', value: critical}
  - {action: click, target: Create ticket}
  goals:
  - Create a ticket "Lathe guard is loose" with priority critical.
  - 'Report a critical problem: Lathe guard is loose'
  - Somebody could get hurt. File 'Lathe guard is loose' as critical.
  - Create a new ticket with the summary "Lathe guard is loose" and set its priority to critical.
  - 'Report a critical issue: ''Lathe guard is loose''.'
  - Someone could get hurt, so file Lathe guard is loose as a critical-priority ticket.
  near_goals:
  - Create a ticket "Lathe guard is loose" with priority blocker.
  - 'Report a critical problem for milestone1: Lathe guard is loose'
  - Create a new ticket with the summary "Lathe guard is loose" and set its priority to minor.
  - 'Report a critical issue: ''Lathe chuck is loose''.'
  - Someone could get hurt, so file Lathe guard is loose as a critical-priority ticket for milestone1.
- name: '2'
  steps:
  - {action: click, target: New Ticket}
  - {action: type, target: 'Summary:', value: Add a tool booking calendar}
  - {action: select, target: 'Type:', value: enhancement}
  - {action: select, target: 'Milestone:', value: milestone2}
  - {action: click, target: Create ticket}
  goals:
  - Create an enhancement ticket "Add a tool booking calendar" for milestone2.
  - Put in a feature request, Add a tool booking calendar, planned for milestone2
  - 'new ticket: Add a tool booking calendar (enhancement, milestone2)'
  - Create a ticket of type enhancement in milestone2 with the summary "Add a tool booking calendar".
  - For milestone2, file the enhancement request 'Add a tool booking calendar'.
  - Members keep asking for it, so log "Add a tool booking calendar" as an enhancement targeted at milestone2.
  near_goals:
  - Create a task ticket "Add a tool booking calendar" for milestone2.
  - Put in a feature request, Add a tool booking calendar, planned for milestone4
  - Create a ticket of type defect in milestone2 with the summary "Add a tool booking calendar".
  - For milestone3, file the enhancement request 'Add a tool booking calendar'.
  - Members keep asking for it, so log "Add a room booking calendar" as an enhancement targeted at milestone2.
- name: '3'
  steps:
  - {action: click, target: New Ticket}
  - {action: type, target: 'Summary:', value: Order sanding belts}
  - {action: type, target: 'Description: You may use WikiFormatting here.', value: We need 80 and 120 grit.}
  - {action: select, target: 'Type:', value: task}
  - {action: click, target: Create ticket}
  goals:
  - Create a task with summary "Order sanding belts" and description "We need 80 and 120 grit."
  - 'Log a task to Order sanding belts, with the details: We need 80 and 120 grit.'
  - New Ticket, summary Order sanding belts, description 'We need 80 and 120 grit.', type task, then create.
  - Create a ticket of type task whose summary is "Order sanding belts" and whose description is "We need 80 and 120 grit."
  - Log a task titled 'Order sanding belts' with the details 'We need 80 and 120 grit.'
  - With "We need 80 and 120 grit." as its text, open a new task called Order sanding belts.
  near_goals:
  - Create a defect with summary "Order sanding belts" and description "We need 80 and 120 grit."
  - 'Comment on the Order sanding belts task: We need 80 and 120 grit.'
  - Create a ticket of type task whose description is "Order sanding belts" and whose summary is "We need 80 and 120 grit."
  - Log a task titled 'Order sanding belts' with the details 'We need 80 and 220 grit.'
  - With "We need 80 and 120 grit." as its text, open a new enhancement called Order sanding belts.
- name: '4'
  steps:
  - {action: click, target: New Ticket}
  - {action: type, target: 'Summary:', value: Door badge reader fails}
  - {action: select, target: 'Component:', value: component2}
  - {action: type, target: 'Keywords:', value: access}
  - {action: click, target: Create ticket}
  goals:
  - Create the ticket "Door badge reader fails" in component2 with the keyword "access".
  - File a bug against component2, Door badge reader fails, tagged access
  - new ticket Door badge reader fails; keywords access; component2
  - Create a ticket with summary "Door badge reader fails", keyword access and component component2.
  - Report 'Door badge reader fails' against component2 and tag it 'access'.
  - Under component2, file a new issue titled Door badge reader fails, with "access" in its keywords.
  near_goals:
  - File a bug against component1, Door badge reader fails, tagged access
  - Create the ticket "Door badge reader fails" in component2 with no keywords.
  - Create a ticket with summary "Door badge reader fails", keyword access and component component1.
  - Report 'Door badge reader fails' against component2 and tag it 'security'.
  - Under component2, file a new issue titled Door badge reader fails, with "access" in its description.
- name: '5'
  steps:
  - {action: click, target: Admin}
  - {action: type, target: 'Name:', value: Makerspace}
  - {action: click, target: Apply changes}
  goals:
  - Change the project name to "Makerspace".
  - Workshop is now called Makerspace, update the site
  - 'admin: project name Makerspace'
  - In Admin, set the project's Name to Makerspace.
  - Rename this project 'Makerspace'.
  - We have rebranded, so the project should now be called "Makerspace".
  near_goals:
  - Change the project description to "Makerspace".
  - Add a component called Makerspace
  - In Admin, set the project's Description to Makerspace.
  - Rename this project 'Hackerspace'.
  - We have rebranded, so the first milestone should now be called "Makerspace".
- name: '6'
  steps:
  - {action: click, target: Admin}
  - {action: select, target: 'Default time format:', value: Absolute format}
  - {action: select, target: 'Default date format:', value: ISO 8601 format}
  - {action: click, target: Apply changes}
  goals:
  - Set the default time format to Absolute and the default date format to ISO 8601.
  - Across the project, show absolute times and ISO dates by default
  - 'basic settings: ISO 8601 dates, absolute time'
  - In Admin, choose ISO 8601 as the default date format and Absolute as the default time format.
  - By default, the site should show absolute times and ISO 8601 dates.
  - Switch the project-wide defaults to ISO 8601 dates and absolute timestamps.
  near_goals:
  - Set the default date format to ISO 8601.
  - Across the project, show relative times and ISO dates by default
  - In Admin, choose ISO 8601 as the default date format and Relative as the default time format.
  - By default, the site should show absolute times and ISO 8601 dates, in the UTC timezone.
  - Switch my personal preferences to ISO 8601 dates and absolute timestamps.
- name: '7'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Components}
  - {action: type, target: Name, value: Electrics}
  - {action: click, target: Add}
  goals:
  - Add the component "Electrics".
  - Tickets need an Electrics component
  - Under Admin > Components, add Electrics.
  - Add a new component named Electrics.
  - We need an 'Electrics' component for wiring tickets; please create it.
  - Put "Electrics" on the list of ticket components.
  near_goals:
  - Add the milestone "Electrics".
  - Rename component1 to Electrics
  - Add a new milestone named Electrics.
  - We need an 'Electronics' component for wiring tickets; please create it.
  - Take "Electrics" off the list of ticket components.
- name: '8'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Milestones}
  - {action: type, target: Name, value: Spring refit}
  - {action: click, target: Add}
  goals:
  - Add the milestone "Spring refit".
  - Plan a new milestone called Spring refit
  - 'new milestone: Spring refit'
  - Add a milestone named Spring refit.
  - Set up "Spring refit" as a new milestone.
  - We're planning the workshop overhaul, so create the 'Spring refit' milestone.
  near_goals:
  - Add the version "Spring refit".
  - Mark the Spring refit milestone as completed
  - Add a milestone named Autumn refit.
  - Set up "Spring refit" as a new version.
  - We're planning the workshop overhaul, so complete the 'Spring refit' milestone.
- name: '9'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Versions}
  - {action: type, target: Name, value: '3.0'}
  - {action: click, target: Add}
  goals:
  - Add version "3.0".
  - Make 3.0 available as a ticket version
  - We just shipped 3.0, add it to the versions.
  - Under Manage Versions, add a version named 3.0.
  - Register '3.0' as a new version that tickets can be filed against.
  - The next release is out, so put 3.0 on the list of versions.
  near_goals:
  - Add milestone "3.0".
  - Rename version 2.0 to 3.0
  - Under Manage Versions, add a version named 3.1.
  - Register '3.0' as a new milestone that tickets can be filed against.
  - The next release is out, so put 3.0 on the list of versions and make it the default.
- name: '10'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Priorities}
  - {action: type, target: Name, value: someday}
  - {action: click, target: Add}
  goals:
  - Add the priority "someday".
  - We need a someday level among the ticket priorities
  - 'new priority: someday'
  - Add a new ticket priority named someday.
  - For ideas that can wait, create a priority level called 'someday'.
  - Make "someday" one of the available priorities.
  near_goals:
  - Add the severity "someday".
  - Rename the trivial priority to someday
  - Add a new ticket severity named someday.
  - For ideas that can wait, create a priority level called 'later'.
  - Remove "someday" from the available priorities.
- name: '11'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Resolutions}
  - {action: type, target: Name, value: postponed}
  - {action: click, target: Add}
  goals:
  - Add the resolution "postponed".
  - Create a new way to resolve tickets, called postponed
  - In Admin, Resolutions, enter postponed and click Add.
  - Add a resolution named postponed in Admin.
  - We want to close tickets as "postponed", so create that resolution.
  - Include 'postponed' in the list of ticket resolutions.
  near_goals:
  - 'Resolve ticket #3 as "postponed".'
  - Create a new ticket type called postponed
  - Add a priority named postponed in Admin.
  - We want to close tickets as "abandoned", so create that resolution.
  - Delete 'postponed' from the list of ticket resolutions.
- name: '12'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Ticket Types}
  - {action: type, target: Name, value: question}
  - {action: click, target: Add}
  goals:
  - Add the ticket type "question".
  - Besides defects and tasks we want a question kind of ticket
  - new ticket type question
  - Add a new ticket type named question.
  - People need a way to ask things, so create a kind of ticket called "question".
  - Make 'question' available as a ticket type.
  near_goals:
  - Create a ticket with the summary "question".
  - Remove the ticket type question
  - Add a new ticket named question.
  - People need a way to ask things, so create a kind of ticket called "support".
  - Make 'question' available as a ticket type and set it as the default.
- name: '13'
  steps:
  - {action: click, target: Admin}
  - {action: click, target: Components}
  - {action: check, target: component2, value: 'on'}
  - {action: click, target: Remove selected items}
  goals:
  - Remove component2.
  - Delete the component called component2
  - Nobody uses component2, drop it from the list.
  - In Manage Components, remove "component2".
  - We don't use component2, so delete it.
  - Get rid of the component called component2.
  near_goals:
  - Remove component1.
  - Make component2 the default
  - In Manage Components, remove "component1".
  - We don't use component2, so rename it.
  - Get rid of the owner of the component called component2.
- name: '14'
  steps:
  - {action: click, target: Preferences}
  - {action: type, target: 'Full name:', value: Alex Morgan}
  - {action: type, target: 'Email address:', value: alex@example.org}
  - {action: click, target: Save changes}
  goals:
  - Set my full name to "Alex Morgan" and my email to alex@example.org.
  - I'm Alex Morgan, alex@example.org; save that in my preferences
  - 'my details: Alex Morgan / alex@example.org'
  - In Preferences, save alex@example.org as my email address and "Alex Morgan" as my full name.
  - 'Update my profile: I''m Alex Morgan and can be reached at alex@example.org.'
  - Change my name to 'Alex Morgan' and my contact address to alex@example.org.
  near_goals:
  - Set my full name to "Alex Morgan".
  - I'm Alex Morgan, morgan@example.org; save that in my preferences
  - In Preferences, save alex@example.com as my email address and "Alex Morgan" as my full name.
  - 'Update my profile: I''m Alex Martin and can be reached at alex@example.org.'
  - Change the project's name to 'Alex Morgan' and my contact address to alex@example.org.
- name: '17'
  kind: visit
  steps:
  - {action: click, target: Timeline}
  goals:
  - Open the timeline.
  - Show what has happened in the project lately
  - recent activity
  - Go to the Timeline page.
  - Show me the project's recent activity on the timeline.
  - I'd like to catch up, so bring up the timeline.
  near_goals:
  - Open the roadmap.
  - Show my tickets
  - Go to the Roadmap page.
  - Clear the project's recent activity on the timeline.
  - I'd like to catch up, so bring up the timeline filtered to wiki changes.
- name: '18'
  steps:
  - {action: click, target: Admin}
  - {action: select, target: 'Default timezone:', value: UTC}
  - {action: click, target: Apply changes}
  goals:
  - Set the default timezone to UTC.
  - The project should run on UTC by default
  - In Basic Settings choose UTC and apply.
  - In Admin, change the Default timezone to UTC.
  - Our members are all over the world, so make the site use UTC by default.
  - Use UTC as the project-wide time zone.
  near_goals:
  - Set the default timezone to GMT +1:00.
  - The project should run on the server's local time
  - In Admin, change the Default timezone to GMT +2:00.
  - Our members are all over the world, so make the site use UTC and ISO 8601 dates by default.
  - Use UTC as my personal time zone.
- name: '19'
  steps:
  - {action: click, target: Roadmap}
  - {action: click, target: Add new milestone}
  - {action: type, target: 'Name:', value: Open day}
  - {action: click, target: Add milestone}
  goals:
  - Add a new milestone named "Open day".
  - Put Open day on the roadmap
  - On the Roadmap, click Add new milestone, name it Open day and add it.
  - From the Roadmap, add the milestone "Open day".
  - We're hosting visitors soon, so create a milestone called Open day.
  - Put a new 'Open day' milestone on the roadmap.
  near_goals:
  - Create a ticket named "Open day".
  - Put Open day on the roadmap, due 1 May
  - From the Roadmap, delete the milestone "Open day".
  - We're hosting visitors soon, so create a ticket called Open day.
  - Put a new 'Open house' milestone on the roadmap.
