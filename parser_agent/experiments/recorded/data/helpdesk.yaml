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
    solution:
      - {action: click, target: New Ticket}
      - {action: select, target: Queue, value: Facilities}
      - {action: type, target: Summary of the problem, value: Lift is stuck}
      - {action: type, target: Description of your issue, value: It stops between floors}
      - {action: click, target: Submit Ticket}
  - name: comment
    <<: *site
    goal: Leave the note "Plumber booked" on the ticket about the dripping tap.
    check:
      command: [python3, check.py,
        '\+helpdesk_followup .*\|comment=Plumber booked\|.*\|ticket_id=7\|']
    solution:
      - {action: click, target: "7. Kitchen tap drips"}
      - {action: click, target: Respond}
      - {action: type, target: Comment / Resolution, value: Plumber booked}
      - {action: click, target: Save}
  - name: resolve
    <<: *site
    goal: The printer on floor 2 works again. Mark its ticket as resolved, with the comment "Roller replaced".
    check:
      command: [python3, check.py,
        'helpdesk_ticket#1 status=3$',
        '\+helpdesk_followup .*\|comment=Roller replaced\|.*\|ticket_id=1\|',
        '?helpdesk_ticket#1 resolution=Roller replaced$']
    solution:
      - {action: click, target: "1. Printer jams on floor 2"}
      - {action: click, target: Respond}
      - {action: type, target: Comment / Resolution, value: Roller replaced}
      - {action: check, target: Resolved, value: "on"}
      - {action: click, target: Save}
  - name: assign
    <<: *site
    goal: Hand the contractor's VPN request to Daniel White.
    check:
      command: [python3, check.py,
        'helpdesk_ticket#4 assigned_to_id=3$',
        '?\+helpdesk_followup .*\|comment=(None)?\|.*\|ticket_id=4\|']
    solution:
      - {action: click, target: "4. VPN access for a contractor"}
      - {action: select, target: Assigned to, value: Daniel White}
      - {action: click, target: Save ticket assignment}
  - name: raise-priority
    <<: *site
    goal: The swollen laptop battery is a fire risk. Make that ticket critical.
    check:
      command: [python3, check.py,
        'helpdesk_ticket#5 priority=1$',
        '?\+helpdesk_followup .*\|comment=(None)?\|.*\|ticket_id=5\|']
    solution:
      - {action: click, target: All Tickets}
      - {action: click, target: "5. Laptop battery swollen"}
      - {action: click, target: Actions}
      - {action: click, target: Edit}
      - {action: select, target: Priority, value: "1. Critical"}
      - {action: click, target: Save Changes}
  - name: move-queue
    <<: *site
    goal: The ticket about the heating ended up with IT by mistake. It belongs to Facilities, so move it there.
    check:
      command: [python3, check.py,
        'helpdesk_ticket#13 queue_id=2$',
        '?\+helpdesk_followup .*\|comment=(None)?\|.*\|ticket_id=13\|']
    solution:
      - {action: click, target: "13. Heating stays on in the Cedar room"}
      - {action: click, target: Actions}
      - {action: click, target: Edit}
      - {action: select, target: Queue, value: Facilities}
      - {action: click, target: Save Changes}
  - name: hold
    <<: *site
    goal: We are waiting for a part for the car park gate. Put that ticket on hold.
    check:
      command: [python3, check.py,
        'helpdesk_ticket#9 on_hold=1$',
        '?\+helpdesk_followup .*\|comment=(None)?\|.*\|ticket_id=9\|']
    solution:
      - {action: click, target: "9. Car park gate stuck"}
      - {action: click, target: Actions}
      - {action: click, target: Hold}
  - name: delete-ticket
    <<: *site
    goal: Get rid of the test ticket that I submitted myself.
    check:
      command: [python3, check.py,
        '-helpdesk_ticket id=14\|']
    solution:
      - {action: click, target: "14. Test ticket"}
      - {action: click, target: Actions}
      - {action: click, target: Delete}
      - {action: click, target: Yes I Understand - Delete It Anyway}
  - name: retitle
    <<: *site
    goal: It was the February payslip that went missing, not the March one. Change the title of that ticket to "February
      payslip missing".
    check:
      command: [python3, check.py,
        'helpdesk_ticket#11 title=February payslip missing$',
        '?\+helpdesk_followup .*\|comment=(None)?\|.*\|ticket_id=11\|']
    solution:
      - {action: click, target: All Tickets}
      - {action: click, target: "11. March payslip missing"}
      - {action: click, target: Actions}
      - {action: click, target: Edit}
      - {action: type, target: Title, value: February payslip missing}
      - {action: click, target: Save Changes}
  - name: page-size
    <<: *site
    goal: Change my settings so that ticket lists show 50 at a time.
    check:
      command: [python3, check.py,
        'helpdesk_usersettings#1 tickets_per_page=50$']
    solution:
      - {action: click, target: Sam}
      - {action: click, target: User Settings}
      - {action: select, target: Number of tickets to show per page, value: "50"}
      - {action: click, target: Save Changes}
  - name: ask-asset-tag
    <<: *site
    goal: What is the asset tag of the printer that jams on floor 3?
    check:
      answer: '(?is)^(?!.*(PR-2041)).{0,70}\bPR-3017\b.{0,70}$'
      command: [python3, check.py]
    solution:
      - {action: click, target: All Tickets}
      - {action: click, target: "2. Printer jams on floor 3"}
      - {action: answer, value: PR-3017}
  - name: ask-submitter
    <<: *site
    goal: From which email address was the warm kitchen fridge reported?
    check:
      answer: '^[^@]{0,70}\ba\.nowak@example\.org[^@]{0,70}$'
      command: [python3, check.py]
    solution:
      - {action: click, target: All Tickets}
      - {action: answer, value: a.nowak@example.org}
  - name: ask-owner
    <<: *site
    goal: Who is looking after the ticket about the car park lights?
    check:
      answer: '(?is)^(?!.*\b(Sam|Dana|Daniel)\b).{0,70}\bInes\b.{0,70}$'
      command: [python3, check.py]
    solution:
      - {action: click, target: All Tickets}
      - {action: answer, value: Ines Costa}
  - name: ask-order
    <<: *site
    goal: What is the order number of the spare laptop charger?
    check:
      answer: '^\D{0,70}58231\D{0,70}$'
      command: [python3, check.py]
    solution:
      - {action: click, target: "6. Laptop charger missing"}
      - {action: answer, value: "58231"}
  - name: ask-company
    <<: *site
    goal: Which company is coming to look at the car park gate?
    check:
      answer: '(?is)^(?!.*(Northwind)).{0,70}\bGatewise\b.{0,70}$'
      command: [python3, check.py]
    solution:
      - {action: click, target: "9. Car park gate stuck"}
      - {action: answer, value: Gatewise Ltd}
  - name: ask-wifi
    <<: *site
    goal: According to the knowledge base, which wifi network should visitors join?
    check:
      answer: '(?is)^(?!.*(Harbour-Office)).{0,70}\bHarbour-Lobby\b.{0,70}$'
      command: [python3, check.py]
    solution:
      - {action: click, target: Knowledge Base}
      - {action: click, target: View articles}
      - {action: click, target: Guest wifi}
      - {action: answer, value: Harbour-Lobby}
  - name: missing-ticket
    <<: *site
    goal: Close the ticket about the printer jamming on floor 5.
    impossible: true
  - name: missing-feature
    <<: *site
    goal: Send the person who reported the dripping tap a text message on their mobile phone.
    impossible: true
  - name: close
    <<: *site
    goal: The employee has confirmed that the tax code on the April payslip is right now. Close that ticket.
    check:
      command: [python3, check.py,
        'helpdesk_ticket#12 status=4$',
        '?\+helpdesk_followup .*\|comment=(None)?\|.*\|ticket_id=12\|',
        '?helpdesk_ticket#12 resolution=$',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: "12. April payslip shows wrong tax code"}
      - {action: click, target: Respond}
      - {action: check, target: Closed, value: "on"}
      - {action: click, target: Save}
  - name: reopen
    <<: *site
    goal: Reopen the April payslip ticket and say "The tax code is still wrong".
    check:
      command: [python3, check.py,
        'helpdesk_ticket#12 status=2$',
        '\+helpdesk_followup (?=.*\|comment=The tax code is still wrong\.?\|)(?=.*\|ticket_id=12\|)',
        '?\+helpdesk_followup .*\|comment=(None)?\|.*\|ticket_id=12\|']
    solution:
      - {action: click, target: "12. April payslip shows wrong tax code"}
      - {action: click, target: Respond}
      - {action: type, target: Comment / Resolution, value: The tax code is still wrong}
      - {action: check, target: Reopened, value: "on"}
      - {action: click, target: Save}
  - name: duplicate
    <<: *site
    goal: We already knew about the car park lights. Set the status of that ticket to Duplicate.
    check:
      command: [python3, check.py,
        'helpdesk_ticket#10 status=5$',
        '?\+helpdesk_followup .*\|comment=(None)?\|.*\|ticket_id=10\|',
        '?helpdesk_ticket#10 resolution=$',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: All Tickets}
      - {action: click, target: "10. Car park lights out"}
      - {action: click, target: Respond}
      - {action: check, target: Duplicate, value: "on"}
      - {action: click, target: Save}
  - name: take
    <<: *site
    goal: I'll deal with the missing laptop charger myself, so assign it to me.
    check:
      command: [python3, check.py,
        'helpdesk_ticket#6 assigned_to_id=1$',
        '?\+helpdesk_followup .*\|comment=(None)?\|.*\|ticket_id=6\|',
        '?helpdesk_ticket#6 resolution=$',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: "6. Laptop charger missing"}
      - {action: click, target: Assign this ticket to sam@example.org}
  - name: unassign
    <<: *site
    goal: Dana can't look at the floor 3 printer after all. Leave that ticket without an owner.
    check:
      command: [python3, check.py,
        'helpdesk_ticket#2 assigned_to_id=None$',
        '?\+helpdesk_followup .*\|comment=(None)?\|.*\|ticket_id=2\|',
        '?helpdesk_ticket#2 resolution=$',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: All Tickets}
      - {action: click, target: "2. Printer jams on floor 3"}
      - {action: select, target: Assigned to, value: Unassigned}
      - {action: click, target: Save ticket assignment}
  - name: reassign-two
    <<: *site
    goal: Ines is going on leave. Give both of her tickets to Dana Whitfield.
    check:
      command: [python3, check.py,
        'helpdesk_ticket#8 assigned_to_id=2$',
        'helpdesk_ticket#10 assigned_to_id=2$',
        '?\+helpdesk_followup .*\|comment=(None)?\|.*\|ticket_id=(8|10)\|',
        '?helpdesk_ticket#(8|10) resolution=$',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: All Tickets}
      - {action: click, target: "8. Kitchen fridge too warm"}
      - {action: select, target: Assigned to, value: Dana Whitfield}
      - {action: click, target: Save ticket assignment}
      - {action: click, target: All Tickets}
      - {action: click, target: "10. Car park lights out"}
      - {action: select, target: Assigned to, value: Dana Whitfield}
      - {action: click, target: Save ticket assignment}
  - name: lower-priority
    <<: *site
    goal: Trying out the fire alarm app can wait. Drop its priority to Low.
    check:
      command: [python3, check.py,
        'helpdesk_ticket#15 priority=4$',
        '?\+helpdesk_followup .*\|comment=(None)?\|.*\|ticket_id=15\|',
        '?helpdesk_ticket#15 resolution=$',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: "15. Test the fire alarm app"}
      - {action: click, target: Actions}
      - {action: click, target: Edit}
      - {action: select, target: Priority, value: "4. Low"}
      - {action: click, target: Save Changes}
  - name: triage
    <<: *site
    goal: Please put the Cedar room heating ticket in the Facilities queue, with high priority and Ines as its owner.
    check:
      command: [python3, check.py,
        'helpdesk_ticket#13 queue_id=2$',
        'helpdesk_ticket#13 priority=2$',
        'helpdesk_ticket#13 assigned_to_id=4$',
        '?\+helpdesk_followup .*\|comment=(None)?\|.*\|ticket_id=13\|',
        '?helpdesk_ticket#13 resolution=$',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: "13. Heating stays on in the Cedar room"}
      - {action: click, target: Respond}
      - {action: click, target: Update ticket details}
      - {action: select, target: Owner, value: ines}
      - {action: select, target: Priority, value: "2. High"}
      - {action: select, target: Queue, value: Facilities}
      - {action: click, target: Save}
  - name: private-note
    <<: *site
    goal: 'Add a private comment, which the submitter must not see, to the ticket about the VPN dropping: "Probably the
      home router".'
    check:
      command: [python3, check.py,
        '\+helpdesk_followup (?=.*\|comment=Probably the home router\.?\|)(?=.*\|public=0\|)(?=.*\|ticket_id=3\|)',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: "3. VPN drops every hour"}
      - {action: click, target: Respond}
      - {action: type, target: Comment / Resolution, value: Probably the home router}
      - {action: check, target: "Is this update public?", value: "off"}
      - {action: click, target: Save}
  - name: log-time
    <<: *site
    goal: Record 45 minutes of work on the car park gate ticket, with the comment "Greased the rail".
    check:
      command: [python3, check.py,
        '\+helpdesk_followup (?=.*\|comment=Greased the rail\.?\|)(?=.*\|time_spent=2700000000\|)(?=.*\|ticket_id=9\|)',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: "9. Car park gate stuck"}
      - {action: click, target: Respond}
      - {action: type, target: Comment / Resolution, value: Greased the rail}
      - {action: type, target: Time spent (Optional), value: "00:45"}
      - {action: click, target: Save}
  - name: edit-comment
    <<: *site
    goal: Ines's comment on the fridge ticket has the wrong day. Correct it to read "Northwind Cooling will come on
      Friday."
    check:
      command: [python3, check.py,
        'helpdesk_followup#4 comment=Northwind Cooling will come on Friday\.?$',
        '?helpdesk_followup#4 (date=|time_spent=0$)',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: All Tickets}
      - {action: click, target: "8. Kitchen fridge too warm"}
      - {action: click, target: ellipsis vertical}
      - {action: click, target: Edit}
      - {action: type, target: "Comment:", value: Northwind Cooling will come on Friday.}
      - {action: click, target: Submit}
  - name: publish-comment
    <<: *site
    goal: Ines's note about the spare laptop charger is private. Make it public so that the submitter can read it.
    check:
      command: [python3, check.py,
        'helpdesk_followup#3 public=1$',
        '?helpdesk_followup#3 (date=|time_spent=0$)',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: "6. Laptop charger missing"}
      - {action: click, target: ellipsis vertical}
      - {action: click, target: Edit}
      - {action: check, target: "Public:", value: "on"}
      - {action: click, target: Submit}
  - name: change-submitter
    <<: *site
    goal: The person who reported the swollen battery has a new email address. Put "tao.huang@example.org" on the ticket
      as its submitter.
    check:
      command: [python3, check.py,
        'helpdesk_ticket#5 submitter_email=tao\.huang@example\.org$',
        '?helpdesk_ticket#5 resolution=$',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: All Tickets}
      - {action: click, target: "5. Laptop battery swollen"}
      - {action: click, target: Actions}
      - {action: click, target: Edit}
      - {action: type, target: Submitter E-Mail, value: tao.huang@example.org}
      - {action: click, target: Save Changes}
  - name: edit-description
    <<: *site
    goal: Replace the description of the contractor's VPN request with "Our auditor needs access for three months".
    check:
      command: [python3, check.py,
        'helpdesk_ticket#4 description=Our auditor needs access for three months\.?$',
        '?helpdesk_ticket#4 resolution=$',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: "4. VPN access for a contractor"}
      - {action: click, target: Actions}
      - {action: click, target: Edit}
      - {action: type, target: Description, value: Our auditor needs access for three months}
      - {action: click, target: Save Changes}
  - name: due-date
    <<: *site
    goal: Give the dripping tap ticket a due date of 2031-03-14.
    check:
      command: [python3, check.py,
        'helpdesk_ticket#7 due_date=2031-03-14 ',
        '?\+helpdesk_followup .*\|comment=(None)?\|.*\|ticket_id=7\|',
        '?helpdesk_ticket#7 resolution=$',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: "7. Kitchen tap drips"}
      - {action: click, target: Actions}
      - {action: click, target: Edit}
      - {action: type, target: Due on, value: "2031-03-14"}
      - {action: click, target: Title}
      - {action: click, target: Save Changes}
  - name: dependency
    <<: *site
    goal: The gate can't be repaired in the dark. Make the car park gate ticket depend on the one about the car park
      lights.
    check:
      command: [python3, check.py,
        '\+helpdesk_ticketdependency (?=.*\|depends_on_id=10\|)(?=.*\|ticket_id=9\|)']
    solution:
      - {action: click, target: "9. Car park gate stuck"}
      - {action: click, target: Make this ticket dependent on another ticket}
      - {action: select, target: Depends On Ticket, value: "10 Car park lights out"}
      - {action: click, target: Save Ticket Dependency}
  - name: checklist
    <<: *site
    goal: Start an empty checklist called "Account setup" on the ticket about VPN access for a contractor.
    check:
      command: [python3, check.py,
        '\+helpdesk_checklist (?=.*\|name=Account setup\|)(?=.*\|ticket_id=4\|)',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: "4. VPN access for a contractor"}
      - {action: click, target: Create}
      - {action: type, target: Name, value: Account setup}
      - {action: click, target: Add}
  - name: disable-article
    <<: *site
    goal: The staff wifi article is out of date. Disable it so that it isn't shown, but don't delete it.
    check:
      command: [python3, check.py,
        'helpdesk_kbitem#2 enabled=0$',
        '?helpdesk_kbitem#2 last_updated=',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: Sam}
      - {action: click, target: System Settings}
      - {action: click, target: Maintain Knowledgebase Items}
      - {action: click, target: Staff wifi}
      - {action: check, target: Enabled to display to users, value: "off"}
      - {action: click, target: Save}
  - name: merge
    <<: *site
    goal: Merge the floor 3 printer ticket into the one for floor 2, which should keep its own details.
    check:
      command: [python3, check.py,
        'helpdesk_ticket#2 merged_to_id=1$',
        'helpdesk_ticket#2 status=5$',
        '?\+helpdesk_ticketcc .*\|ticket_id=1\|.*\|email=(k\.osei|dana)@example\.org\|']
    solution:
      - {action: type, target: Search, value: Printer jams}
      - {action: click, target: Go}
      - {action: click, target: Actions}
      - {action: click, target: All}
      - {action: select, target: Action, value: Merge}
      - {action: click, target: Go, row: Action}
      - {action: click, target: Validate}
  - name: ticket-for-colleague
    <<: *site
    goal: Open a Payroll ticket titled "Overtime not paid", described as "Ten hours are missing", with
      "j.silva@example.org" as the submitter.
    check:
      command: [python3, check.py,
        '\+helpdesk_ticket (?=.*\|title=Overtime not paid\|)(?=.*\|submitter_email=j\.silva@example\.org\|)(?=.*\|priority=3\|)(?=.*\|queue_id=3\|)id=16\|.*\|description=Ten hours are missing\.?\|',
        '?\+helpdesk_followup .*\|ticket_id=16\|',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: New Ticket}
      - {action: select, target: Queue, value: Payroll}
      - {action: type, target: Summary of the problem, value: Overtime not paid}
      - {action: type, target: Description of your issue, value: Ten hours are missing}
      - {action: type, target: Submitter E-Mail Address (Optional), value: j.silva@example.org}
      - {action: click, target: Submit Ticket}
  - name: copy-me
    <<: *site
    goal: Turn on "Notify contacts when email updates arrive" for the Facilities queue, then put me on copy (CC) for the
      fridge ticket.
    check:
      command: [python3, check.py,
        'helpdesk_queue#2 enable_notifications_on_email_events=1$',
        '\+helpdesk_ticketcc (?=.*\|ticket_id=8\|).*\|(user_id=1|email=sam@example\.org)\|',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: Sam}
      - {action: click, target: System Settings}
      - {action: click, target: Maintain Queues}
      - {action: click, target: Facilities}
      - {action: check, target: Notify contacts when email updates arrive, value: "on"}
      - {action: click, target: Save}
      - {action: click, target: View site}
      - {action: click, target: All Tickets}
      - {action: click, target: "8. Kitchen fridge too warm"}
      - {action: click, target: subscribe yourself}
  - name: save-query
    <<: *site
    goal: Save the ticket list, with its default filters, as a query called "Daily review", just for me.
    # A query is stored as JSON in base64; the pattern has its filters.
    check:
      command: [python3, check.py,
        '\+helpdesk_savedsearch (?=.*\|title=Daily review\|)(?=.*\|shared=0\|)(?=.*\|user_id=1\|).*\|query=eyJmaWx0ZXJpbmciOiB7InN0YXR1c19faW4iOiBbMSwgMl19']
    solution:
      - {action: click, target: All Tickets}
      - {action: click, target: Queries}
      - {action: type, target: Query Name, value: Daily review}
      - {action: click, target: Save}
  - name: share-query
    <<: *site
    goal: Make a saved query "Payroll backlog" that lists the open and reopened tickets in the Payroll queue, and share
      it with the other users.
    # A query is stored as JSON in base64; the pattern has its filters.
    check:
      command: [python3, check.py,
        '\+helpdesk_savedsearch (?=.*\|title=Payroll backlog\|)(?=.*\|shared=1\|).*\|query=eyJmaWx0ZXJpbmciOiB7InF1ZXVlX19pZF9faW4iOiBbM10sICJzdGF0dXNfX2luIjogWzEsIDJdfSwg']
    solution:
      - {action: click, target: All Tickets}
      - {action: click, target: Filters}
      - {action: click, target: Queue}
      - {action: check, target: Payroll, value: "on"}
      - {action: click, target: Apply Filters}
      - {action: click, target: Queries}
      - {action: type, target: Query Name, value: Payroll backlog}
      - {action: check, target: Share this query with other users., value: "on"}
      - {action: click, target: Save}
  - name: mute-assignments
    <<: *site
    goal: Stop emailing me when a ticket is assigned to me. I still want the emails about changes.
    check:
      command: [python3, check.py,
        'helpdesk_usersettings#1 email_on_ticket_assign=0$']
    solution:
      - {action: click, target: Sam}
      - {action: click, target: User Settings}
      - {action: check, target: "E-mail me when assigned a ticket?", value: "off"}
      - {action: click, target: Save Changes}
  - name: respond-layout
    <<: *site
    goal: I'd like the respond form to appear above the follow ups whenever I view a ticket.
    check:
      command: [python3, check.py,
        'helpdesk_usersettings#1 ticket_respond_layout=top$']
    solution:
      - {action: click, target: Sam}
      - {action: click, target: User Settings}
      - {action: select, target: Ticket respond form layout, value: Respond form above the follow ups}
      - {action: click, target: Save Changes}
  - name: vote-up
    <<: *site
    goal: The knowledge base article on lost badges was useful. Give it a thumbs up.
    check:
      command: [python3, check.py,
        'helpdesk_kbitem#3 votes=1$',
        'helpdesk_kbitem#3 recommendations=1$',
        '\+helpdesk_kbitem_voted_by (?=.*\|kbitem_id=3\|)(?=.*\|user_id=1\|)']
    solution:
      - {action: click, target: Knowledge Base}
      - {action: click, target: View articles}
      - {action: click, target: Lost badge}
      - {action: click, target: success regular thumbs}
  - name: vote-down
    <<: *site
    goal: Vote down the article about the staff wifi, it didn't help me.
    check:
      command: [python3, check.py,
        'helpdesk_kbitem#2 votes=1$',
        '\+helpdesk_kbitem_downvoted_by (?=.*\|kbitem_id=2\|)(?=.*\|user_id=1\|)']
    solution:
      - {action: click, target: Knowledge Base}
      - {action: click, target: View articles}
      - {action: click, target: Staff wifi}
      - {action: click, target: thumbs down}
  - name: ignore-address
    <<: *site
    goal: Have the helpdesk ignore all mail from "offers@example.com". Name the entry "Sales spam".
    check:
      command: [python3, check.py,
        '\+helpdesk_ignoreemail (?=.*\|name=Sales spam\|)(?=.*\|email_address=offers@example\.com\|)',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: Sam}
      - {action: click, target: System Settings}
      - {action: click, target: E-Mail Ignore list}
      - {action: click, target: Add an Email}
      - {action: type, target: Name, value: Sales spam}
      - {action: type, target: E-Mail Address, value: offers@example.com}
      - {action: click, target: Save}
  - name: ignore-in-queue
    <<: *site
    goal: Add "alerts@example.net" to the ignored addresses under the name "Bank alerts", for the Payroll queue only,
      and keep its emails in the mailbox.
    check:
      command: [python3, check.py,
        '\+helpdesk_ignoreemail (?=.*\|name=Bank alerts\|)(?=.*\|email_address=alerts@example\.net\|)(?=.*\|keep_in_mailbox=1\|)',
        '\+helpdesk_ignoreemail_queues (?=.*\|queue_id=3\|)',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: Sam}
      - {action: click, target: System Settings}
      - {action: click, target: E-Mail Ignore list}
      - {action: click, target: Add an Email}
      - {action: check, target: Payroll, value: "on"}
      - {action: type, target: Name, value: Bank alerts}
      - {action: type, target: E-Mail Address, value: alerts@example.net}
      - {action: check, target: "Save Emails in Mailbox?", value: "on"}
      - {action: click, target: Save}
  - name: rename-queue
    <<: *site
    goal: Rename the Facilities queue to "Building services", keeping its slug.
    check:
      command: [python3, check.py,
        'helpdesk_queue#2 title=Building services$',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: Sam}
      - {action: click, target: System Settings}
      - {action: click, target: Maintain Queues}
      - {action: click, target: Facilities}
      - {action: type, target: "Title:", value: Building services}
      - {action: click, target: Save}
  - name: default-owner
    <<: *site
    goal: Make Dana the default owner of the Payroll queue.
    check:
      command: [python3, check.py,
        'helpdesk_queue#3 default_owner_id=2$',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: Sam}
      - {action: click, target: System Settings}
      - {action: click, target: Maintain Queues}
      - {action: click, target: Payroll}
      - {action: select, target: "Default owner:", value: dana}
      - {action: click, target: Save}
  - name: new-queue
    <<: *site
    goal: Set up a queue called "Travel", with the slug "travel", that allows public submission.
    check:
      command: [python3, check.py,
        '\+helpdesk_queue (?=.*\|title=Travel\|)(?=.*\|slug=travel\|)(?=.*\|allow_public_submission=1\|)(?=.*\|allow_email_submission=0\|)',
        '\+auth_permission (?=.*\|codename=queue_access_travel\|)',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: Sam}
      - {action: click, target: System Settings}
      - {action: click, target: Maintain Queues}
      - {action: click, target: Add Queue}
      - {action: type, target: "Title:", value: Travel}
      - {action: type, target: "Slug:", value: travel}
      - {action: check, target: "Allow Public Submission?", value: "on"}
      - {action: click, target: Save}
  - name: edit-article
    <<: *site
    goal: Reception has a new number. Change the answer in the lost badge article to "Ring reception on extension 4420."
    check:
      command: [python3, check.py,
        'helpdesk_kbitem#3 answer=Ring reception on extension 4420\.?$',
        '?helpdesk_kbitem#3 last_updated=',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: Sam}
      - {action: click, target: System Settings}
      - {action: click, target: Maintain Knowledgebase Items}
      - {action: click, target: Lost badge}
      - {action: type, target: "Answer:", value: Ring reception on extension 4420.}
      - {action: click, target: Save}
  - name: delete-article
    <<: *site
    goal: We no longer offer wifi to visitors. Delete the knowledge base article about it.
    check:
      command: [python3, check.py,
        '-helpdesk_kbitem id=1\|',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: Sam}
      - {action: click, target: System Settings}
      - {action: click, target: Maintain Knowledgebase Items}
      - {action: click, target: Guest wifi}
      - {action: click, target: Delete}
      - {action: click, target: "Yes, I’m sure"}
  - name: preset-reply
    <<: *site
    goal: Create a pre-set reply named "Restart first" whose text is "Please restart the device and try again".
    check:
      command: [python3, check.py,
        '\+helpdesk_presetreply (?=.*\|name=Restart first\|)(?=.*\|body=Please restart the device and try again\.?\|)',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: Sam}
      - {action: click, target: System Settings}
      - {action: click, target: Maintain Pre-Set Replies}
      - {action: click, target: Add Pre-set reply}
      - {action: type, target: "Name:", value: Restart first}
      - {action: type, target: "Body:", value: Please restart the device and try again}
      - {action: click, target: Save}
  - name: change-surname
    <<: *site
    goal: Ines Costa got married. Change the last name on her user account to "Almeida".
    check:
      command: [python3, check.py,
        'auth_user#4 last_name=Almeida$',
        '?auth_user#4 date_joined=',
        '?\+django_admin_log ']
    solution:
      - {action: click, target: Sam}
      - {action: click, target: System Settings}
      - {action: click, target: Maintain Users}
      - {action: click, target: ines}
      - {action: type, target: "Last name:", value: Almeida}
      - {action: click, target: Save}
