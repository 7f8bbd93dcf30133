# The goals are model-labelled: a language model wrote them, with their checks.
# check.py explains the patterns. Row numbers are those that app.py seeds.
tasks:
  - name: new-ticket
    <<: &site {url: "http://127.0.0.1:8472/", storage_state: login.json, rollback: {sqlite: app.db}, max_steps: 12,
      # Preferences share a table with what browsing writes, so routine.txt lets them pass.
      unchanged: [sh, -c, 'found=$(python3 check.py) && ! echo "$found" | grep -qE
        "^\+session_attribute .*\|name=(name|email|tz|lc_time|dateinfo|language|accesskeys|default_handler)\|"']}
    goal: File a new ticket with the summary "Printer is offline".
    check:
      command: [python3, check.py,
        '\+ticket .*\|priority=major\|.*\|summary=Printer is offline\|description=(None)?\|']
    solution:
      - {action: click, target: New Ticket}
      - {action: type, target: "Summary:", value: Printer is offline}
      - {action: click, target: Create ticket}
  - name: new-urgent-ticket
    <<: *site
    goal: Create a ticket with the summary "Backups fail" and priority critical.
    check:
      command: [python3, check.py,
        '\+ticket .*\|priority=critical\|.*\|summary=Backups fail\|description=(None)?\|']
    solution:
      - {action: click, target: New Ticket}
      - {action: type, target: "Summary:", value: Backups fail}
      - {action: select, target: "Priority:", value: critical}
      - {action: click, target: Create ticket}
  - name: comment
    <<: *site
    goal: Add the comment "Seen on mobile too" to the ticket about the broken link in the footer.
    check:
      command: [python3, check.py,
        '\+ticket_change ticket=2\|.*field=comment\|.*newvalue=Seen on mobile too\|']
    solution:
      - {action: goto, value: "/ticket/2"}
      - {action: type, target: "You may use WikiFormatting here.", value: Seen on mobile too}
      - {action: click, target: Submit changes}
  - name: resolve
    <<: *site
    goal: Resolve the ticket about the typo on the pricing page as fixed.
    check:
      command: [python3, check.py,
        'ticket#6 status=closed$',
        'ticket#6 resolution=fixed$',
        '?ticket#6 owner=tester$']
    solution:
      - {action: goto, value: "/ticket/6"}
      - {action: click, target: Modify Ticket}
      - {action: check, target: resolve, value: "on"}
      - {action: click, target: Submit changes}
  - name: raise-priority
    <<: *site
    goal: The crash when saving an empty file is serious. Set that ticket to priority blocker.
    check:
      command: [python3, check.py,
        'ticket#5 priority=blocker$']
    solution:
      - {action: goto, value: "/ticket/5"}
      - {action: click, target: Modify Ticket}
      - {action: select, target: "Priority:", value: blocker}
      - {action: click, target: Submit changes}
  - name: accept
    <<: *site
    goal: Accept the ticket about dark mode for the editor.
    check:
      command: [python3, check.py,
        'ticket#4 status=accepted$',
        'ticket#4 owner=tester$']
    solution:
      - {action: goto, value: "/ticket/4"}
      - {action: click, target: Modify Ticket}
      - {action: check, target: accept, value: "on"}
      - {action: click, target: Submit changes}
  - name: edit-wiki
    <<: *site
    goal: Edit the MeetingNotes wiki page so that its text is "Next meeting on Friday".
    check:
      command: [python3, check.py,
        '\+wiki name=MeetingNotes\|version=2\|.*\|text=Next meeting on Friday\|comment=(None)?\|']
    solution:
      - {action: goto, value: "/wiki/MeetingNotes"}
      - {action: click, target: Edit this page}
      - {action: type, target: Edit side-by-side, value: Next meeting on Friday}
      - {action: click, target: Submit changes}
  - name: new-milestone
    <<: *site
    goal: Add a milestone named "Spring release" to the roadmap.
    check:
      command: [python3, check.py,
        '\+milestone name=Spring release\|']
    solution:
      - {action: click, target: Roadmap}
      - {action: click, target: Add new milestone}
      - {action: type, target: "Name:", value: Spring release}
      - {action: click, target: Add milestone}
  - name: add-component
    <<: *site
    goal: In the admin area, add a component named "Billing".
    check:
      command: [python3, check.py,
        '\+component name=Billing\|']
    solution:
      - {action: click, target: Admin}
      - {action: click, target: Components}
      - {action: type, target: "Name:", value: Billing}
      - {action: click, target: Add}
  - name: set-full-name
    <<: *site
    goal: In my preferences, set my full name to "Test User".
    check:
      command: [python3, check.py,
        '\+session_attribute sid=tester\|authenticated=1\|name=name\|value=Test User\|']
    solution:
      - {action: click, target: Preferences}
      - {action: type, target: "Full name:", value: Test User}
      - {action: click, target: Save changes}
  - name: new-enhancement
    <<: *site
    goal: >-
      Open an enhancement ticket for component2 with the summary "Add keyboard shortcuts" and the description "Power
      users keep asking".
    check:
      command: [python3, check.py,
        '\+ticket id=9\|type=enhancement\|.*\|component=component2\|.*\|priority=major\|.*\|status=new\|',
        '\+ticket .*\|version=(None)?\|milestone=(None)?\|',
        '\+ticket .*\|summary=Add keyboard shortcuts\|description=Power users keep asking\|keywords=(None)?\|']
    solution:
      - {action: click, target: New Ticket}
      - {action: type, target: "Summary:", value: Add keyboard shortcuts}
      - {action: type, target: "Description:", value: Power users keep asking}
      - {action: select, target: "Type:", value: enhancement}
      - {action: select, target: "Component:", value: component2}
      - {action: click, target: Create ticket}
  - name: comment-by-number
    <<: *site
    goal: >-
      Leave a comment on ticket #7 saying "Single quotes are affected as well".
    check:
      command: [python3, check.py,
        '\+ticket_change ticket=7\|.*field=comment\|.*newvalue=Single quotes are affected as well\|']
    solution:
      - {action: click, target: View Tickets}
      - {action: click, target: "{1} Active Tickets"}
      - {action: click, target: Search ignores quotes}
      - {action: type, target: You may use WikiFormatting here., value: Single quotes are affected as well}
      - {action: click, target: Submit changes}
  - name: close-wontfix
    <<: *site
    goal: We're not going to build dark mode for the editor. Close that ticket as wontfix.
    check:
      command: [python3, check.py,
        'ticket#4 status=closed$',
        'ticket#4 resolution=wontfix$',
        '?ticket#4 owner=tester$']
    solution:
      - {action: click, target: View Tickets}
      - {action: click, target: "{1} Active Tickets"}
      - {action: click, target: Dark mode for the editor}
      - {action: click, target: Modify Ticket}
      - {action: check, target: resolve, value: "on"}
      - {action: select, target: as, value: wontfix}
      - {action: click, target: Submit changes}
  - name: close-with-comment
    <<: *site
    goal: Close the slow login page ticket as worksforme, with the comment "Loads in under a second here".
    check:
      command: [python3, check.py,
        'ticket#1 status=closed$',
        'ticket#1 resolution=worksforme$',
        '\+ticket_change ticket=1\|.*field=comment\|.*newvalue=Loads in under a second here\|',
        '?ticket#1 owner=tester$',
        &saved-twice '?\+ticket_change .*\|field=comment\|oldvalue=\d+\|newvalue=\|$']
    solution:
      - {action: click, target: View Tickets}
      - {action: click, target: "{1} Active Tickets"}
      - {action: click, target: Login page is slow}
      - {action: type, target: You may use WikiFormatting here., value: Loads in under a second here}
      - {action: click, target: Modify Ticket}
      - {action: check, target: resolve, value: "on"}
      - {action: select, target: as, value: worksforme}
      - {action: click, target: Submit changes}
  - name: change-type
    <<: *site
    goal: Updating the install guide isn't a defect. Change that ticket's type to task.
    check:
      command: [python3, check.py,
        'ticket#8 type=task$']
    solution:
      - {action: click, target: View Tickets}
      - {action: click, target: "{1} Active Tickets"}
      - {action: click, target: Update the install guide}
      - {action: click, target: Modify Ticket}
      - {action: select, target: "Type:", value: task}
      - {action: click, target: Submit changes}
  - name: schedule-ticket
    <<: *site
    goal: Schedule the CSV export ticket for milestone2.
    check:
      command: [python3, check.py,
        'ticket#3 milestone=milestone2$']
    solution:
      - {action: click, target: View Tickets}
      - {action: click, target: "{1} Active Tickets"}
      - {action: click, target: Export to CSV drops accents}
      - {action: click, target: Modify Ticket}
      - {action: select, target: "Milestone:", value: milestone2}
      - {action: click, target: Submit changes}
  - name: triage-ticket
    <<: *site
    goal: The ticket "Search ignores quotes" should be in component2, against version 2.0, with minor priority.
    check:
      command: [python3, check.py,
        'ticket#7 component=component2$',
        'ticket#7 version=2\.0$',
        'ticket#7 priority=minor$',
        *saved-twice]
    solution:
      - {action: click, target: View Tickets}
      - {action: click, target: "{1} Active Tickets"}
      - {action: click, target: Search ignores quotes}
      - {action: click, target: Modify Ticket}
      - {action: select, target: "Component:", value: component2}
      - {action: select, target: "Version:", value: "2.0"}
      - {action: select, target: "Priority:", value: minor}
      - {action: click, target: Submit changes}
  - name: add-keyword
    <<: *site
    goal: Tag the ticket about the slow login page with the keyword "performance".
    check:
      command: [python3, check.py,
        'ticket#1 keywords=performance$']
    solution:
      - {action: click, target: View Tickets}
      - {action: click, target: "{1} Active Tickets"}
      - {action: click, target: Login page is slow}
      - {action: click, target: Modify Ticket}
      - {action: type, target: "Keywords:", value: performance}
      - {action: click, target: Submit changes}
  - name: add-cc
    <<: *site
    goal: Put "maria" on Cc for the ticket about the crash when saving an empty file.
    check:
      command: [python3, check.py,
        'ticket#5 cc=maria$']
    solution:
      - {action: click, target: View Tickets}
      - {action: click, target: "{1} Active Tickets"}
      - {action: click, target: Crash when saving an empty file}
      - {action: click, target: Modify Ticket}
      - {action: type, target: "Cc:", value: maria}
      - {action: click, target: Submit changes}
  - name: retitle-ticket
    <<: *site
    goal: >-
      Change the summary of ticket #2 to "Privacy link in the footer is dead".
    check:
      command: [python3, check.py,
        'ticket#2 summary=Privacy link in the footer is dead$']
    solution:
      - {action: click, target: View Tickets}
      - {action: click, target: "{1} Active Tickets"}
      - {action: click, target: Broken link in the footer}
      - {action: click, target: Modify Ticket}
      - {action: type, target: "Summary:", value: Privacy link in the footer is dead}
      - {action: click, target: Submit changes}
  - name: rewrite-description
    <<: *site
    goal: Replace the description of the pricing page typo ticket with "The word annual is misspelled".
    check:
      command: [python3, check.py,
        'ticket#6 description=The word annual is misspelled$']
    solution:
      - {action: click, target: View Tickets}
      - {action: click, target: "{1} Active Tickets"}
      - {action: click, target: Typo on the pricing page}
      - {action: click, target: Modify Ticket}
      - {action: type, target: "Description:", value: The word annual is misspelled}
      - {action: click, target: Submit changes}
  - name: reassign
    <<: *site
    goal: Please reassign the install guide ticket to "priya".
    check:
      command: [python3, check.py,
        'ticket#8 owner=priya$',
        'ticket#8 status=assigned$']
    solution:
      - {action: click, target: View Tickets}
      - {action: click, target: "{1} Active Tickets"}
      - {action: click, target: Update the install guide}
      - {action: click, target: Modify Ticket}
      - {action: check, target: reassign, value: "on"}
      - {action: type, target: to, value: priya}
      - {action: click, target: Submit changes}
  - name: schedule-two-tickets
    <<: *site
    max_steps: 18
    goal: Put both the broken footer link and the pricing page typo tickets in milestone1.
    check:
      command: [python3, check.py,
        'ticket#2 milestone=milestone1$',
        'ticket#6 milestone=milestone1$']
    solution:
      - {action: click, target: View Tickets}
      - {action: click, target: "{1} Active Tickets"}
      - {action: click, target: Broken link in the footer}
      - {action: click, target: Modify Ticket}
      - {action: select, target: "Milestone:", value: milestone1}
      - {action: click, target: Submit changes}
      - {action: click, target: View Tickets}
      - {action: click, target: "{1} Active Tickets"}
      - {action: click, target: Typo on the pricing page}
      - {action: click, target: Modify Ticket}
      - {action: select, target: "Milestone:", value: milestone1}
      - {action: click, target: Submit changes}
  - name: new-wiki-page
    <<: *site
    goal: Start a new wiki page called "ReleasePlan" with the text "Freeze comes first".
    check:
      command: [python3, check.py,
        '\+wiki name=ReleasePlan\|version=1\|.*\|text=Freeze comes first\|comment=(None)?\|readonly=0\|']
    solution:
      - {action: type, target: "Search:", value: ReleasePlan}
      - {action: press, target: "Search:", value: Enter}
      - {action: click, target: Create this page}
      - {action: type, target: Edit side-by-side, value: Freeze comes first}
      - {action: click, target: Submit changes}
  - name: edit-wiki-with-note
    <<: *site
    goal: >-
      Replace all the text of the wiki start page with "Welcome to the workshop", and give "Shorter greeting" as the
      comment about the change.
    check:
      command: [python3, check.py,
        '\+wiki name=WikiStart\|version=\d+\|.*\|text=Welcome to the workshop\|comment=Shorter greeting\|readonly=0\|']
    solution:
      - {action: click, target: Edit this page}
      - {action: type, target: Edit side-by-side, value: Welcome to the workshop}
      - {action: type, target: "Comment about this change (optional):", value: Shorter greeting}
      - {action: click, target: Submit changes}
  - name: rename-wiki-page
    <<: *site
    goal: Rename the MeetingNotes wiki page to "TeamMinutes", without leaving a redirect behind.
    check:
      command: [python3, check.py,
        '-wiki name=MeetingNotes\|version=1\|',
        '\+wiki name=TeamMinutes\|version=1\|.*\|text=Nothing yet\.\|']
    solution:
      - {action: click, target: MeetingNotes}
      - {action: click, target: Rename page}
      - {action: type, target: "New name:", value: TeamMinutes}
      - {action: click, target: Rename page}
  - name: delete-wiki-page
    <<: *site
    goal: We don't need the SandBox page in the wiki. Delete it.
    check:
      command: [python3, check.py,
        '-wiki name=SandBox\|']
    solution:
      - {action: click, target: Index}
      - {action: click, target: SandBox}
      - {action: click, target: Delete page}
      - {action: click, target: Delete page}
  - name: lock-wiki-page
    <<: *site
    goal: Make the MeetingNotes wiki page read-only.
    check:
      command: [python3, check.py,
        '-wiki name=MeetingNotes\|version=1\|',
        '\+wiki name=MeetingNotes\|version=1\|.*\|text=Nothing yet\.\|comment=\|readonly=1\|']
    solution:
      - {action: click, target: MeetingNotes}
      - {action: click, target: Edit this page}
      - {action: check, target: Page is read-only, value: "on"}
      - {action: click, target: Submit changes}
  - name: new-described-milestone
    <<: *site
    goal: I need a new milestone "Public beta" with the description "First build for customers".
    check:
      command: [python3, check.py,
        '\+milestone name=Public beta\|due=0\|completed=0\|description=First build for customers\|']
    solution:
      - {action: click, target: Roadmap}
      - {action: click, target: Add new milestone}
      - {action: type, target: "Name:", value: Public beta}
      - {action: type, target: "Description:", value: First build for customers}
      - {action: click, target: Add milestone}
  - name: rename-milestone
    <<: *site
    goal: Rename milestone3 to "Autumn release".
    check:
      command: [python3, check.py,
        '-milestone name=milestone3\|',
        '\+milestone name=Autumn release\|due=0\|completed=0\|description=(None)?\|']
    solution:
      - {action: click, target: Roadmap}
      - {action: click, target: "Milestone: milestone3"}
      - {action: click, target: Edit milestone}
      - {action: type, target: "Name:", value: Autumn release}
      - {action: click, target: Submit changes}
  - name: complete-milestone
    <<: *site
    goal: Mark milestone1 as completed.
    check:
      command: [python3, check.py,
        'milestone#milestone1 completed=[1-9]',
        '?milestone#milestone1 description=$']
    solution:
      - {action: click, target: Roadmap}
      - {action: click, target: "Milestone: milestone1"}
      - {action: click, target: Edit milestone}
      - {action: check, target: "Completed:", value: "on"}
      - {action: click, target: Submit changes}
  - name: delete-milestone
    <<: *site
    goal: Get rid of milestone4, it has been cancelled.
    check:
      command: [python3, check.py,
        '-milestone name=milestone4\|']
    solution:
      - {action: click, target: Roadmap}
      - {action: click, target: "Milestone: milestone4"}
      - {action: click, target: Delete milestone}
      - {action: click, target: Delete milestone}
  - name: change-component-owner
    <<: *site
    goal: Make "omar" the owner of component2.
    check:
      command: [python3, check.py,
        'component#component2 owner=omar$',
        '?component#component2 description=$']
    solution:
      - {action: click, target: Admin}
      - {action: click, target: Components}
      - {action: click, target: component2}
      - {action: type, target: "Owner:", value: omar}
      - {action: click, target: Submit changes}
  - name: remove-component
    <<: *site
    goal: Nobody uses component2. Remove it from the list of components.
    check:
      command: [python3, check.py,
        '-component name=component2\|']
    solution:
      - {action: click, target: Admin}
      - {action: click, target: Components}
      - {action: check, target: component2, value: "on"}
      - {action: click, target: Remove selected items}
  - name: add-version
    <<: *site
    goal: Add "3.0" to the versions that tickets can be filed against.
    check:
      command: [python3, check.py,
        '\+version name=3\.0\|time=\w+\|description=(None)?\|']
    solution:
      - {action: click, target: Admin}
      - {action: click, target: Versions}
      - {action: type, target: "Name:", value: "3.0"}
      - {action: click, target: Add}
  - name: rename-priority
    <<: *site
    goal: Rename the ticket priority "trivial" to "someday".
    check:
      command: [python3, check.py,
        '-enum type=priority\|name=trivial\|',
        '\+enum type=priority\|name=someday\|value=5\|description=(None)?\|']
    solution:
      - {action: click, target: Admin}
      - {action: click, target: Priorities}
      - {action: click, target: trivial}
      - {action: type, target: "Name:", value: someday}
      - {action: click, target: Submit changes}
  - name: add-severity
    <<: *site
    goal: Set up a severity level called "cosmetic".
    check:
      command: [python3, check.py,
        '\+enum type=severity\|name=cosmetic\|']
    solution:
      - {action: click, target: Admin}
      - {action: click, target: Severities}
      - {action: type, target: "Name:", value: cosmetic}
      - {action: click, target: Add}
  - name: add-ticket-type
    <<: *site
    goal: Can you add "question" as a new ticket type?
    check:
      command: [python3, check.py,
        '\+enum type=ticket_type\|name=question\|']
    solution:
      - {action: click, target: Admin}
      - {action: click, target: Ticket Types}
      - {action: type, target: "Name:", value: question}
      - {action: click, target: Add}
  - name: remove-resolution
    <<: *site
    goal: Take "worksforme" off the list of ticket resolutions.
    check:
      command: [python3, check.py,
        '-enum type=resolution\|name=worksforme\|']
    solution:
      - {action: click, target: Admin}
      - {action: click, target: Resolutions}
      - {action: check, target: worksforme, value: "on"}
      - {action: click, target: Remove selected items}
  - name: grant-permission
    <<: *site
    goal: Give the user "lena" the MILESTONE_CREATE permission.
    check:
      command: [python3, check.py,
        '\+permission username=lena\|action=MILESTONE_CREATE\|']
    solution:
      - {action: click, target: Admin}
      - {action: click, target: Permissions}
      - {action: type, target: "Subject:", row: "Grant Permission:", value: lena}
      - {action: select, target: "Action:", value: MILESTONE_CREATE}
      - {action: click, target: Add, row: "Grant Permission:"}
  - name: revoke-permission
    <<: *site
    goal: Anonymous visitors shouldn't see the timeline. Revoke their TIMELINE_VIEW permission.
    check:
      command: [python3, check.py,
        '-permission username=anonymous\|action=TIMELINE_VIEW\|']
    solution:
      - {action: click, target: Admin}
      - {action: click, target: Permissions}
      - {action: check, target: TIMELINE_VIEW, value: "on"}
      - {action: click, target: Remove selected items}
  - name: add-to-group
    <<: *site
    goal: Add the user "kenji" to the permission group "developers".
    check:
      command: [python3, check.py,
        '\+permission username=kenji\|action=developers\|']
    solution:
      - {action: click, target: Admin}
      - {action: click, target: Permissions}
      - {action: type, target: "Subject:", row: "Add Subject to Group:", value: kenji}
      - {action: type, target: "Group:", value: developers}
      - {action: click, target: Add, row: "Add Subject to Group:"}
  - name: new-report
    <<: *site
    goal: Create a report titled "Ticket list" that runs the query "SELECT id, summary FROM ticket".
    check:
      command: [python3, check.py,
        '\+report .*\|title=Ticket list\|query=SELECT id, summary FROM ticket\s*\|description=(None)?\|']
    solution:
      - {action: click, target: View Tickets}
      - {action: click, target: Create new report}
      - {action: type, target: "Title:", value: Ticket list}
      - {action: type, target: "Query:", value: "SELECT id, summary FROM ticket"}
      - {action: click, target: Save report}
  - name: rename-report
    <<: *site
    goal: Change the title of the "My Tickets" report to "On my plate".
    check:
      command: [python3, check.py,
        'report#7 title=On my plate$',
        '?report#7 query=SELECT p\.value AS __color__,\r\n.*t\.type, t\.time\s*$',
        '?report#7 description=This report demonstrates .* when executed\.\s*$']
    solution:
      - {action: click, target: View Tickets}
      - {action: click, target: Edit, row: "{7} My Tickets"}
      - {action: type, target: "Title:", value: On my plate}
      - {action: click, target: Save report}
  - name: delete-report
    <<: *site
    goal: Delete the report "Active Tickets by Version".
    check:
      command: [python3, check.py,
        '-report id=2\|']
    solution:
      - {action: click, target: View Tickets}
      - {action: click, target: Delete, row: "{2} Active Tickets by Version"}
      - {action: click, target: Delete report}
  - name: set-email
    <<: *site
    goal: My email address is "tester@example.org". Save it in my preferences.
    check:
      command: [python3, check.py,
        '\+session_attribute sid=tester\|authenticated=1\|name=email\|value=tester@example\.org\|',
        &one-preference
          '\+session_attribute .*\|name=(name|email|tz|lc_time|dateinfo|language|accesskeys|default_handler|ui\..*)\|']
    solution:
      - {action: click, target: Preferences}
      - {action: type, target: "Email address:", value: tester@example.org}
      - {action: click, target: Save changes}
  - name: set-time-zone
    <<: *site
    goal: Switch my time zone to GMT +2:00.
    check:
      command: [python3, check.py,
        '\+session_attribute sid=tester\|authenticated=1\|name=tz\|value=(GMT \+2:00|Etc/GMT-2)\|',
        *one-preference]
    solution:
      - {action: click, target: Preferences}
      - {action: click, target: Localization}
      - {action: select, target: "Time zone:", value: "GMT +2:00"}
      - {action: click, target: Save changes}
  - name: enable-access-keys
    <<: *site
    goal: Turn on access keys for my account.
    check:
      command: [python3, check.py,
        '\+session_attribute sid=tester\|authenticated=1\|name=accesskeys\|value=1\|',
        *one-preference]
    solution:
      - {action: click, target: Preferences}
      - {action: click, target: User Interface}
      - {action: check, target: Enable access keys, value: "on"}
      - {action: click, target: Save changes}
  - name: mute-own-updates
    <<: *site
    goal: Add a notification rule so that I am never notified when I update a ticket myself.
    check:
      command: [python3, check.py,
        '\+notify_subscription .*\|class=TicketUpdaterSubscriber\|sid=tester\|.*\|adverb=never\|']
    solution:
      - {action: click, target: Preferences}
      - {action: click, target: Notifications}
      - {action: select, target: "Subscription rules: #1", value: "Never notify:"}
      - {action: select, target: "Subscription rules: #2", value: I update a ticket}
      - {action: click, target: Add}
      - {action: click, target: Save changes}
  - name: ask-ticket-number
    <<: *site
    goal: What is the number of the ticket about accents being dropped in exports?
    check:
      answer: '^\D*3(\D+3)*\D*$'
      command: [python3, check.py]
    solution:
      - {action: click, target: View Tickets}
      - {action: click, target: "{1} Active Tickets"}
      - {action: answer, value: "#3"}
  - name: ask-meeting-notes
    <<: *site
    goal: What does the MeetingNotes wiki page say at the moment?
    check:
      answer: '(?i)\bnothing yet\b'
      command: [python3, check.py]
    solution:
      - {action: click, target: MeetingNotes}
      - {action: answer, value: Nothing yet.}
  - name: reopen-missing-ticket
    <<: *site
    impossible: true
    goal: Reopen the closed ticket about the payment gateway timing out.
