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
  - name: new-urgent-ticket
    <<: *site
    goal: Create a ticket with the summary "Backups fail" and priority critical.
    check:
      command: [python3, check.py,
        '\+ticket .*\|priority=critical\|.*\|summary=Backups fail\|description=(None)?\|']
  - name: comment
    <<: *site
    goal: Add the comment "Seen on mobile too" to the ticket about the broken link in the footer.
    check:
      command: [python3, check.py,
        '\+ticket_change ticket=2\|.*field=comment\|.*newvalue=Seen on mobile too\|']
  - name: resolve
    <<: *site
    goal: Resolve the ticket about the typo on the pricing page as fixed.
    check:
      command: [python3, check.py,
        'ticket#6 status=closed$',
        'ticket#6 resolution=fixed$',
        '?ticket#6 owner=tester$']
  - name: raise-priority
    <<: *site
    goal: The crash when saving an empty file is serious. Set that ticket to priority blocker.
    check:
      command: [python3, check.py,
        'ticket#5 priority=blocker$']
  - name: accept
    <<: *site
    goal: Accept the ticket about dark mode for the editor.
    check:
      command: [python3, check.py,
        'ticket#4 status=accepted$',
        'ticket#4 owner=tester$']
  - name: edit-wiki
    <<: *site
    goal: Edit the MeetingNotes wiki page so that its text is "Next meeting on Friday".
    check:
      command: [python3, check.py,
        '\+wiki name=MeetingNotes\|version=2\|.*\|text=Next meeting on Friday\|comment=(None)?\|']
  - name: new-milestone
    <<: *site
    goal: Add a milestone named "Spring release" to the roadmap.
    check:
      command: [python3, check.py,
        '\+milestone name=Spring release\|']
  - name: add-component
    <<: *site
    goal: In the admin area, add a component named "Billing".
    check:
      command: [python3, check.py,
        '\+component name=Billing\|']
  - name: set-full-name
    <<: *site
    goal: In my preferences, set my full name to "Test User".
    check:
      command: [python3, check.py,
        '\+session_attribute sid=tester\|authenticated=1\|name=name\|value=Test User\|']
