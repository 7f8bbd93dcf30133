# Model-labelled. README.md names the application.
application: helpdesk
demonstrations:
- name: '1'
  steps:
  - {action: click, target: New Ticket}
  - {action: select, target: Queue, value: Facilities}
  - {action: type, target: Summary of the problem, value: Lift stuck on floor 3}
  - {action: type, target: Description of your issue, value: The doors will not open.}
  - {action: select, target: Priority, value: 1. Critical}
  - {action: click, target: Submit Ticket}
  goals:
  - 'Submit a Critical ticket to Facilities: "Lift stuck on floor 3", description "The doors will not open."'
  - 'Tell facilities, at top priority: Lift stuck on floor 3. Details: The doors will not open.'
  - new ticket, Facilities queue, priority 1, summary 'Lift stuck on floor 3', text 'The doors will not open.'
  near_goals:
  - 'Submit a Critical ticket to IT support: "Lift stuck on floor 3", description "The doors will not open."'
  - 'Tell facilities, at low priority: Lift stuck on floor 3. Details: The doors will not open.'
- name: '2'
  steps:
  - {action: click, target: New Ticket}
  - {action: select, target: Queue, value: IT support}
  - {action: type, target: Summary of the problem, value: Second monitor needed}
  - {action: type, target: Description of your issue, value: For the reception desk.}
  - {action: select, target: Case owner (Optional), value: daniel}
  - {action: click, target: Submit Ticket}
  goals:
  - Create an IT support ticket "Second monitor needed" with description "For the reception desk." and owner daniel.
  - Raise a request with IT for Daniel to handle, Second monitor needed, saying For the reception desk.
  - 'IT ticket for daniel: Second monitor needed / For the reception desk.'
  near_goals:
  - Create an IT support ticket "Second monitor needed" with description "For the reception desk." and owner dana.
  - 'unassigned IT ticket: Second monitor needed / For the reception desk.'
- name: '3'
  steps:
  - {action: click, target: New Ticket}
  - {action: select, target: Queue, value: Payroll}
  - {action: type, target: Summary of the problem, value: Overtime not paid}
  - {action: type, target: Description of your issue, value: Six hours are missing.}
  - {action: type, target: Submitter E-Mail Address (Optional), value: j.kim@example.org}
  - {action: click, target: Submit Ticket}
  goals:
  - Submit a Payroll ticket "Overtime not paid", description "Six hours are missing.", with submitter j.kim@example.org.
  - 'On behalf of j.kim@example.org, report Overtime not paid to payroll: Six hours are missing.'
  - j.kim@example.org phoned; log it for them in Payroll as 'Overtime not paid' with the text 'Six hours are missing.'
  near_goals:
  - Submit a Payroll ticket "Six hours are missing.", description "Overtime not paid", with submitter j.kim@example.org.
  - 'On behalf of j.kim@example.org, report Overtime not paid to payroll as critical: Six hours are missing.'
- name: '4'
  steps:
  - {action: click, target: 7. Kitchen tap drips}
  - {action: select, target: Assigned to, value: Ines Costa}
  - {action: click, target: Save ticket assignment}
  goals:
  - Assign "Kitchen tap drips" to Ines Costa.
  - Pass the leaking tap over to Ines
  - ticket 7 -> Ines Costa
  near_goals:
  - Assign "Kitchen fridge too warm" to Ines Costa.
  - Pass the leaking tap over to Dana
- name: '5'
  steps:
  - {action: click, target: 9. Car park gate stuck}
  - {action: select, target: Assigned to, value: Unassigned}
  - {action: click, target: Save ticket assignment}
  goals:
  - Set "Car park gate stuck" to Unassigned.
  - I can't deal with the stuck gate, leave that ticket without an owner
  - unassign ticket 9
  near_goals:
  - Set "Car park lights out" to Unassigned.
  - close ticket 9
- name: '6'
  steps:
  - {action: click, target: 'Take #8'}
  goals:
  - Take the ticket "Laptop charger missing".
  - I'll handle the lost charger, assign it to me
  - claim ticket 6
  near_goals:
  - Take the ticket "Laptop battery swollen".
  - delete ticket 6
- name: '7'
  steps:
  - {action: click, target: 'Take #6'}
  goals:
  - Take "Heating stays on in the Cedar room".
  - Make me the owner of the heating problem
  - On the dashboard, click Take beside ticket 13.
  near_goals:
  - Make Ines the owner of the heating problem
  - Put "Heating stays on in the Cedar room" on hold.
- name: '9'
  steps:
  - {action: click, target: All Tickets}
  - {action: click, target: 2. Printer jams on floor 3}
  - {action: select, target: Assigned to, value: Daniel White}
  - {action: click, target: Save ticket assignment}
  goals:
  - Assign "Printer jams on floor 3" to Daniel White.
  - Move the third-floor printer ticket from Dana to Daniel
  - give ticket 2 to Daniel
  near_goals:
  - Assign "Printer jams on floor 2" to Daniel White.
  - give ticket 2 to Ines
- name: '10'
  steps:
  - {action: click, target: 1. Printer jams on floor 2}
  - {action: click, target: Respond}
  - {action: type, target: Comment, value: Replaced the roller.}
  - {action: check, target: Resolved, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Mark "Printer jams on floor 2" Resolved with the comment "Replaced the roller."
  - The second-floor printer is fixed; resolve it, saying Replaced the roller.
  - 'resolve ticket 1: Replaced the roller.'
  near_goals:
  - Mark "Printer jams on floor 3" Resolved with the comment "Replaced the roller."
  - 'comment on ticket 1 and leave it open: Replaced the roller.'
- name: '11'
  steps:
  - {action: click, target: 7. Kitchen tap drips}
  - {action: click, target: Create}
  - {action: type, target: Name, value: Plumbing steps}
  - {action: click, target: Add}
  goals:
  - Add a checklist named "Plumbing steps" to "Kitchen tap drips".
  - The dripping tap ticket needs a checklist, call it Plumbing steps
  - 'ticket 7: new checklist Plumbing steps'
  near_goals:
  - Add the comment "Plumbing steps" to "Kitchen tap drips".
  - 'ticket 8: new checklist Plumbing steps'
- name: '12'
  kind: visit
  steps:
  - {action: click, target: Kanban Board}
  goals:
  - Open the Kanban Board.
  - Show the tickets as a board
  - kanban view
  near_goals:
  - Open Reports.
  - Show the tickets as a timeline
- name: '13'
  kind: visit
  steps:
  - {action: click, target: All Tickets}
  - {action: click, target: 5. Laptop battery swollen}
  goals:
  - Open the ticket "Laptop battery swollen".
  - Pull up the swollen battery case
  - view ticket 5
  near_goals:
  - Open the ticket "Laptop charger missing".
  - Close the swollen battery case
- name: '14'
  kind: visit
  steps:
  - {action: type, target: Search, value: payslip}
  - {action: click, target: Go}
  goals:
  - Search for "payslip".
  - Find tickets about a payslip
  - look up payslip issues
  near_goals:
  - Search for "printer".
  - Close the tickets about a payslip
- name: '15'
  kind: question
  steps:
  - {action: click, target: All Tickets}
  goals:
  - Who owns the ticket "Kitchen fridge too warm"?
  - Who's handling the warm fridge
  answer: Ines Costa
- name: '16'
  steps:
  - {action: click, target: 'Take #10'}
  goals:
  - Take the ticket "VPN access for a contractor".
  - Assign the contractor's VPN request to me
  - I'll do ticket 4, put my name on it.
  near_goals:
  - Take the ticket "VPN drops every hour".
  - Delete the contractor's VPN request
- name: '17'
  steps:
  - {action: click, target: Sam}
  - {action: click, target: User Settings}
  - {action: check, target: 'E-mail me on ticket change?', value: 'off'}
  - {action: click, target: Save Changes}
  goals:
  - Turn off "E-mail me on ticket change".
  - Stop mailing me whenever my tickets are updated
  - no more ticket change emails for me
  near_goals:
  - Turn off "E-mail me when assigned a ticket".
  - Start mailing me whenever my tickets are updated
- name: '18'
  steps:
  - {action: click, target: Sam}
  - {action: click, target: User Settings}
  - {action: select, target: Number of tickets to show per page, value: '50'}
  - {action: check, target: 'Show Ticket List on Login?', value: 'off'}
  - {action: click, target: Save Changes}
  goals:
  - Show 50 tickets per page and turn off "Show Ticket List on Login".
  - Don't land me on the ticket list when I sign in, and list 50 tickets to a page
  - 'my settings: 50 per page, no ticket list on login'
  near_goals:
  - Show 100 tickets per page and turn off "Show Ticket List on Login".
  - Just list 50 tickets to a page for me
- name: '19'
  steps:
  - {action: click, target: 9. Car park gate stuck}
  - {action: click, target: Actions}
  - {action: click, target: Hold}
  goals:
  - Put "Car park gate stuck" on hold.
  - We're waiting for parts, so pause the gate ticket
  - hold ticket 9
  near_goals:
  - Take "Car park gate stuck" off hold.
  - hold ticket 10
- name: '20'
  steps:
  - {action: click, target: All Tickets}
  - {action: check, target: 8. Kitchen fridge too warm, value: 'on'}
  - {action: click, target: Actions}
  - {action: select, target: Action, value: Close (Don't Send E-Mail)}
  - {action: click, target: Go, row: Select}
  goals:
  - Close "Kitchen fridge too warm" without sending e-mail.
  - Quietly close the fridge ticket, no notification
  - close ticket 8, don't email anyone
  near_goals:
  - Close "Kitchen fridge too warm" and send the e-mail.
  - close ticket 7, don't email anyone
- name: '21'
  kind: every
  steps:
  - {action: click, target: All Tickets}
  - {action: check, target: 9. Car park gate stuck, value: 'on'}
  - {action: check, target: 10. Car park lights out, value: 'on'}
  - {action: click, target: Actions}
  - {action: select, target: Action, value: dana}
  - {action: click, target: Go, row: Select}
  goals:
  - Assign all car park tickets to dana.
  - Dana takes over everything about the car park
  - Bulk-assign each ticket with "Car park" in its title to Dana.
  near_goals:
  - Assign all kitchen tickets to dana.
  - Daniel takes over everything about the car park
- name: '22'
  steps:
  - {action: click, target: All Tickets}
  - {action: check, target: 14. Test ticket, value: 'on'}
  - {action: click, target: Actions}
  - {action: select, target: Action, value: Delete}
  - {action: click, target: Go, row: Select}
  goals:
  - Delete "Test ticket".
  - Ticket 14 was only a trial, remove it
  - In All Tickets tick Test ticket and run the Delete action.
  near_goals:
  - Delete "Test the fire alarm app".
  - Ticket 14 was only a trial, close it
- name: '23'
  steps:
  - {action: click, target: 7. Kitchen tap drips}
  - {action: click, target: Respond}
  - {action: type, target: Comment / Resolution, value: Plumber quoted 80 pounds.}
  - {action: check, target: 'Is this update public? (Optional)', value: 'off'}
  - {action: click, target: Save}
  goals:
  - Add the non-public comment "Plumber quoted 80 pounds." to "Kitchen tap drips".
  - 'Leave an internal note on the tap ticket: Plumber quoted 80 pounds.'
  - private follow-up on ticket 7, 'Plumber quoted 80 pounds.'
  near_goals:
  - Add the public comment "Plumber quoted 80 pounds." to "Kitchen tap drips".
  - 'Leave an internal note on the fridge ticket: Plumber quoted 80 pounds.'
