# The goals are model-labelled: a language model wrote them, with their checks.
# check.py explains the patterns. Row numbers are those that app.py and seed.py seed.
tasks:
  - name: dev-prune-ignore-list
    <<: &site {url: "http://127.0.0.1:8474/dashboard/", storage_state: login.json, unchanged: [python3, check.py]}
    goal: >-
      We want mail from Inkwell again. On the e-mail ignore list, which is in the system settings, delete every entry
      whose address ends in "@inkwell.example.org". Keep all the others.
    check:
      command: [python3, check.py,
        '-helpdesk_ignoreemail id=3\|',
        '-helpdesk_ignoreemail id=11\|',
        '-helpdesk_ignoreemail id=20\|',
        '-helpdesk_ignoreemail id=21\|',
        '-helpdesk_ignoreemail id=22\|',
        '-helpdesk_ignoreemail id=25\|',
        '-helpdesk_ignoreemail id=27\|',
        '?\+django_admin_log ']
  - name: job-1
    <<: *site
    goal: >-
      We went through the IT backlog. Give these tickets their new priorities, and change nothing else about them:
      "Network socket is dead in the Mill" 1 (Critical), "Monitors stay dark in the Depot" 2 (High),
      "Wifi is slow in the Depot" 4 (Low), "Video calls freeze in the Atrium" 2 (High),
      "Projector flickers in the North Wing" 3 (Normal), "Badge reader beeps in the Annex" 5 (Very Low),
      "Scanner is offline in the Atrium" 4 (Low) and "Desk phones are silent in the Mill" 1 (Critical).
    check:
      command: [python3, check.py,
        'helpdesk_ticket#28 priority=1$',
        'helpdesk_ticket#40 priority=2$',
        'helpdesk_ticket#42 priority=4$',
        'helpdesk_ticket#64 priority=2$',
        'helpdesk_ticket#41 priority=3$',
        'helpdesk_ticket#101 priority=5$',
        'helpdesk_ticket#112 priority=4$',
        'helpdesk_ticket#113 priority=1$',
        '?helpdesk_ticket#(28|40|41|42|64|101|112|113) resolution=$',
        '?\+helpdesk_followup .*\|comment=(None)?\|.*\|ticket_id=(28|40|41|42|64|101|112|113)\|',
        '?\+django_admin_log ']
  - name: job-2
    <<: *site
    goal: >-
      Take the tickets in the Facilities queue whose status is Resolved (not Closed). Their comments record the
      invoices that we received, sometimes more than one for a ticket. What do all those invoices add up to, in pounds?
      Quotes do not count. Answer with the number alone.
    check:
      answer: '^\D{0,70}10,?638(\.00?)?\D{0,70}$'
      command: [python3, check.py]
  - name: job-3
    <<: *site
    goal: >-
      The Annex is shut for building work. Put on hold every ticket in the Facilities queue that has "Annex" in its
      title and is neither resolved nor closed. Add no comments.
    check:
      command: [python3, check.py,
        'helpdesk_ticket#19 on_hold=1$',
        'helpdesk_ticket#39 on_hold=1$',
        'helpdesk_ticket#56 on_hold=1$',
        'helpdesk_ticket#73 on_hold=1$',
        'helpdesk_ticket#106 on_hold=1$',
        'helpdesk_ticket#120 on_hold=1$',
        'helpdesk_ticket#121 on_hold=1$',
        '?helpdesk_ticket#(19|39|56|73|106|120|121) resolution=$',
        '?\+helpdesk_followup .*\|comment=(None)?\|.*\|ticket_id=(19|39|56|73|106|120|121)\|',
        '?\+django_admin_log ']
