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
  near_goals:
  - Create a ticket "Lathe guard is loose" with priority blocker.
  - 'Report a critical problem for milestone1: Lathe guard is loose'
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
  near_goals:
  - Create a task ticket "Add a tool booking calendar" for milestone2.
  - Put in a feature request, Add a tool booking calendar, planned for milestone4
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
  near_goals:
  - Create a defect with summary "Order sanding belts" and description "We need 80 and 120 grit."
  - 'Comment on the Order sanding belts task: We need 80 and 120 grit.'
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
  near_goals:
  - File a bug against component1, Door badge reader fails, tagged access
  - Create the ticket "Door badge reader fails" in component2 with no keywords.
- name: '5'
  steps:
  - {action: click, target: Admin}
  - {action: type, target: 'Name:', value: Makerspace}
  - {action: click, target: Apply changes}
  goals:
  - Change the project name to "Makerspace".
  - Workshop is now called Makerspace, update the site
  - 'admin: project name Makerspace'
  near_goals:
  - Change the project description to "Makerspace".
  - Add a component called Makerspace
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
  near_goals:
  - Set the default date format to ISO 8601.
  - Across the project, show relative times and ISO dates by default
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
  near_goals:
  - Add the milestone "Electrics".
  - Rename component1 to Electrics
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
  near_goals:
  - Add the version "Spring refit".
  - Mark the Spring refit milestone as completed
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
  near_goals:
  - Add milestone "3.0".
  - Rename version 2.0 to 3.0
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
  near_goals:
  - Add the severity "someday".
  - Rename the trivial priority to someday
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
  near_goals:
  - 'Resolve ticket #3 as "postponed".'
  - Create a new ticket type called postponed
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
  near_goals:
  - Create a ticket with the summary "question".
  - Remove the ticket type question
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
  near_goals:
  - Remove component1.
  - Make component2 the default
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
  near_goals:
  - Set my full name to "Alex Morgan".
  - I'm Alex Morgan, morgan@example.org; save that in my preferences
- name: '17'
  kind: visit
  steps:
  - {action: click, target: Timeline}
  goals:
  - Open the timeline.
  - Show what has happened in the project lately
  - recent activity
  near_goals:
  - Open the roadmap.
  - Show my tickets
- name: '18'
  steps:
  - {action: click, target: Admin}
  - {action: select, target: 'Default timezone:', value: UTC}
  - {action: click, target: Apply changes}
  goals:
  - Set the default timezone to UTC.
  - The project should run on UTC by default
  - In Basic Settings choose UTC and apply.
  near_goals:
  - Set the default timezone to GMT +1:00.
  - The project should run on the server's local time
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
  near_goals:
  - Create a ticket named "Open day".
  - Put Open day on the roadmap, due 1 May
