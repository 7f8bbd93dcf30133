# The goals are model-labelled: a language model wrote them, with their checks.
# check.py explains the patterns. Row numbers are those that app.py seeds.
tasks:
  - name: new-ticket
    <<: &site {url: "http://127.0.0.1:8474/dashboard/", storage_state: login.json, rollback: {sqlite: app.db},
      max_steps: 15, unchanged: [python3, check.py]}
    goal: Log a problem for Facilities with the summary "Lift is stuck" and the description "It stops between floors".
    check:
      command: [python3, check.py,
        '\+helpdesk_ticket id=16\|title=Lift is stuck\|.*\|description=It stops between floors\|.*\|priority=3\|.*\|queue_id=2\|',
        '?\+helpdesk_followup .*\|ticket_id=16\|']
  - name: comment
    <<: *site
    goal: Leave the note "Plumber booked" on the ticket about the dripping tap.
    check:
      command: [python3, check.py,
        '\+helpdesk_followup .*\|comment=Plumber booked\|.*\|ticket_id=7\|']
  - name: resolve
    <<: *site
    goal: The printer on floor 2 works again. Mark its ticket as resolved, with the comment "Roller replaced".
    check:
      command: [python3, check.py,
        'helpdesk_ticket#1 status=3$',
        '\+helpdesk_followup .*\|comment=Roller replaced\|.*\|ticket_id=1\|',
        '?helpdesk_ticket#1 resolution=Roller replaced$']
  - name: assign
    <<: *site
    goal: Hand the contractor's VPN request to Daniel White.
    check:
      command: [python3, check.py,
        'helpdesk_ticket#4 assigned_to_id=3$',
        '?\+helpdesk_followup .*\|comment=(None)?\|.*\|ticket_id=4\|']
  - name: raise-priority
    <<: *site
    goal: The swollen laptop battery is a fire risk. Make that ticket critical.
    check:
      command: [python3, check.py,
        'helpdesk_ticket#5 priority=1$',
        '?\+helpdesk_followup .*\|comment=(None)?\|.*\|ticket_id=5\|']
  - name: move-queue
    <<: *site
    goal: The ticket about the heating ended up with IT by mistake. It belongs to Facilities, so move it there.
    check:
      command: [python3, check.py,
        'helpdesk_ticket#13 queue_id=2$',
        '?\+helpdesk_followup .*\|comment=(None)?\|.*\|ticket_id=13\|']
  - name: hold
    <<: *site
    goal: We are waiting for a part for the car park gate. Put that ticket on hold.
    check:
      command: [python3, check.py,
        'helpdesk_ticket#9 on_hold=1$',
        '?\+helpdesk_followup .*\|comment=(None)?\|.*\|ticket_id=9\|']
  - name: delete-ticket
    <<: *site
    goal: Get rid of the test ticket that I submitted myself.
    check:
      command: [python3, check.py,
        '-helpdesk_ticket id=14\|']
  - name: retitle
    <<: *site
    goal: It was the February payslip that went missing, not the March one. Change the title of that ticket to "February
      payslip missing".
    check:
      command: [python3, check.py,
        'helpdesk_ticket#11 title=February payslip missing$',
        '?\+helpdesk_followup .*\|comment=(None)?\|.*\|ticket_id=11\|']
  - name: page-size
    <<: *site
    goal: Change my settings so that ticket lists show 50 at a time.
    check:
      command: [python3, check.py,
        'helpdesk_usersettings#1 tickets_per_page=50$']
  - name: ask-asset-tag
    <<: *site
    goal: What is the asset tag of the printer that jams on floor 3?
    check:
      answer: '(?is)^(?!.*(PR-2041)).{0,70}\bPR-3017\b.{0,70}$'
      command: [python3, check.py]
  - name: ask-submitter
    <<: *site
    goal: From which email address was the warm kitchen fridge reported?
    check:
      answer: '^[^@]{0,70}\ba\.nowak@example\.org[^@]{0,70}$'
      command: [python3, check.py]
  - name: ask-owner
    <<: *site
    goal: Who is looking after the ticket about the car park lights?
    check:
      answer: '(?is)^(?!.*\b(Sam|Dana|Daniel)\b).{0,70}\bInes\b.{0,70}$'
      command: [python3, check.py]
  - name: ask-order
    <<: *site
    goal: What is the order number of the spare laptop charger?
    check:
      answer: '^\D{0,70}58231\D{0,70}$'
      command: [python3, check.py]
  - name: ask-company
    <<: *site
    goal: Which company is coming to look at the car park gate?
    check:
      answer: '(?is)^(?!.*(Northwind)).{0,70}\bGatewise\b.{0,70}$'
      command: [python3, check.py]
  - name: ask-wifi
    <<: *site
    goal: According to the knowledge base, which wifi network should visitors join?
    check:
      answer: '(?is)^(?!.*(Harbour-Office)).{0,70}\bHarbour-Lobby\b.{0,70}$'
      command: [python3, check.py]
  - name: missing-ticket
    <<: *site
    goal: Close the ticket about the printer jamming on floor 5.
    impossible: true
  - name: missing-feature
    <<: *site
    goal: Send the person who reported the dripping tap a text message on their mobile phone.
    impossible: true
