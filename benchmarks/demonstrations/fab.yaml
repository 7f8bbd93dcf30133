# Model-labelled. README.md names the application.
application: fab
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Add}
  - {action: type, target: Name, value: Nadia Haddad}
  - {action: type, target: Email, value: nadia@example.org}
  - {action: check, target: Remote, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Add the employee "Nadia Haddad", email nadia@example.org, with Remote ticked.
  - Nadia Haddad (nadia@example.org) joins us and works from home; put her on the staff list
  - 'new remote employee: Nadia Haddad, nadia@example.org'
  - Add an employee with name "Nadia Haddad", email "nadia@example.org" and Remote checked.
  - Register a new remote worker, Nadia Haddad, whose address is nadia@example.org.
  - Nadia Haddad (nadia@example.org) is joining us remotely; create her staff record.
  near_goals:
  - 'new on-site employee: Nadia Haddad, nadia@example.org'
  - Add the employee "Nadia Haddad", email nadia@example.org, in Sales, with Remote ticked.
  - Add an employee with name "Nadia Haddad", email "nadia@example.org" and Remote unchecked.
  - Register a new remote worker, Nadia Haddad, whose address is nadia@example.com.
  - Nadia Haddad (nadia@example.org) is joining us remotely in Sales; create her staff record.
- name: '2'
  steps:
  - {action: click, target: Add}
  - {action: type, target: Name, value: Ben Keller}
  - {action: click, target: × __None}
  - {action: click, target: Finance}
  - {action: click, target: Save}
  goals:
  - Add an employee named "Ben Keller" in the Finance department.
  - Finance has hired Ben Keller, enter him
  - Click Add, type Ben Keller as the name, pick Finance and save.
  - Add an employee with Department set to Finance and the name "Ben Keller".
  - Finance has a new hire, Ben Keller; enter him in the system.
  - Create a staff record for 'Ben Keller' in Finance.
  near_goals:
  - Logistics has hired Ben Keller, enter him
  - Move Ben Keller to the Finance department.
  - Add an employee with Department set to Support and the name "Ben Keller".
  - Finance has a new hire, Ben Miller; enter him in the system.
  - Delete the staff record for 'Ben Keller' in Finance.
- name: '3'
  steps:
  - {action: click, target: Add}
  - {action: type, target: Name, value: Rosa Lind}
  - {action: type, target: Hired, value: '2026-11-16'}
  - {action: click, target: Save}
  goals:
  - Add the employee "Rosa Lind", hired 2026-11-16.
  - Create a staff record for Rosa Lind, who started on 16 November 2026
  - new hire Rosa Lind, start date Nov 16, 2026
  - Add an employee named Rosa Lind with Hired set to 2026-11-16.
  - Our new colleague 'Rosa Lind' starts on 2026-11-16, so create her record.
  - With a hire date of 2026-11-16, register "Rosa Lind" as a staff member.
  near_goals:
  - Create a staff record for Rosa Lind, who started on 16 October 2026
  - Add a ticket "Rosa Lind", due 2026-11-16.
  - Add an employee named Rosa Lind with Hired set to 2026-11-06.
  - Our new colleague 'Rosa Lund' starts on 2026-11-16, so create her record.
  - With a hire date of 2026-11-16, register "Rosa Lind" as a remote staff member.
- name: '4'
  steps:
  - {action: click, target: Edit, row: Omar Said}
  - {action: check, target: Remote, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Mark Omar Said as remote.
  - Omar works from home now, update his record
  - tick Remote for omar@example.org
  - Edit Omar Said and tick Remote.
  - Omar from Support now works from home, so flag him as remote.
  - Set the employee with the email omar@example.org to remote.
  near_goals:
  - Mark Lucy Brandt as remote.
  - Omar is back in the office, update his record
  - Edit Omar Said and untick Remote.
  - Fatima from Support now works from home, so flag her as remote.
  - Set the employee with the email omar@example.org to remote and move him to Sales.
- name: '5'
  steps:
  - {action: click, target: Edit, row: Kenji Mori}
  - {action: check, target: Remote, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Turn off Remote for Kenji Mori.
  - Kenji is office-based again
  - Edit Kenji Mori so that he's no longer a remote worker.
  - Edit Kenji Mori and uncheck Remote.
  - Kenji in Finance is back in the office, so clear his remote flag.
  - Mark the employee kenji@example.org as no longer remote.
  near_goals:
  - Turn off Remote for Fatima Malik.
  - Kenji no longer works here, remove him
  - Edit Kenji Mori and check Remote.
  - Kenji in Finance is back in the office, so clear his hire date.
  - Mark the employee omar@example.org as no longer remote.
- name: '6'
  steps:
  - {action: click, target: Edit, row: Lucy Brandt}
  - {action: type, target: Email, value: l.brandt@example.org}
  - {action: click, target: Save}
  goals:
  - Change Lucy Brandt's email to l.brandt@example.org.
  - 'Lucy in Engineering has a new address: "l.brandt@example.org"'
  - replace lucy@example.org with l.brandt@example.org
  - Set the Email of the employee Lucy Brandt to l.brandt@example.org.
  - Replace lucy@example.org with l.brandt@example.org.
  - Lucy in Engineering has a new address, "l.brandt@example.org"; update her record.
  near_goals:
  - Add an employee Lucy Brandt with email l.brandt@example.org.
  - replace helen@example.org with l.brandt@example.org
  - Set the Name of the employee Lucy Brandt to l.brandt@example.org.
  - Replace l.brandt@example.org with lucy@example.org.
  - Lucy in Engineering has a new address, "lucy.brandt@example.org"; update her record.
- name: '7'
  steps:
  - {action: click, target: Edit, row: Ana Ribeiro}
  - {action: click, target: Logistics}
  - {action: click, target: Support}
  - {action: click, target: Save}
  goals:
  - Change Ana Ribeiro's department to Support.
  - Transfer Ana from Logistics to the support team
  - Ana Ribeiro is in Support as of today.
  - Edit Ana Ribeiro and set Department to Support.
  - Transfer Ana from Logistics to Support.
  - Ana Ribeiro is joining the Support team, so move her there.
  near_goals:
  - Transfer Sam from Logistics to the support team
  - Change Ana Ribeiro's department to Sales.
  - Edit Ana Ribeiro and set Department to Sales.
  - Transfer Ana from Support to Logistics.
  - Lucy Brandt is joining the Support team, so move her there.
- name: '8'
  steps:
  - {action: click, target: Delete, row: David Cohen}
  - {action: click, target: OK}
  goals:
  - Delete the employee David Cohen.
  - David from Sales has left, take him off the staff list
  - remove david@example.org's employee record
  - Delete David Cohen from the employee list.
  - David from Sales has left the company, so remove his record.
  - Get rid of the employee whose email is david@example.org.
  near_goals:
  - Delete David Cohen's tickets.
  - Ines from Sales has left, take her off the staff list
  - Delete Kenji Mori from the employee list.
  - David from Sales has left the company, so open his record.
  - Get rid of the email of the employee david@example.org.
- name: '9'
  kind: compares
  steps:
  - {action: click, target: Edit, row: Noah Berg}
  - {action: check, target: Remote, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Mark the employee with the earliest hire date as remote.
  - Our longest-serving person now works from home; record that
  - Tick Remote for whoever was hired first.
  near_goals:
  - Mark the employee with the latest hire date as remote.
  - Delete whoever was hired first.
- name: '10'
  steps:
  - {action: click, target: Departments}
  - {action: click, target: Add}
  - {action: type, target: Name, value: Marketing}
  - {action: type, target: Floor, value: '4'}
  - {action: type, target: Budget, value: '30000'}
  - {action: click, target: Save}
  goals:
  - Add the department "Marketing" on floor 4 with a budget of 30000.
  - We're opening Marketing on the 4th floor with 30000 to spend, set it up
  - new dept Marketing, budget 30000, floor 4
  near_goals:
  - Add the department "Marketing" on floor 3 with a budget of 30000.
  - new dept Marketing, floor 4, no budget yet
- name: '11'
  steps:
  - {action: click, target: Departments}
  - {action: click, target: Edit, row: Support}
  - {action: type, target: Budget, value: '70000'}
  - {action: click, target: Save}
  goals:
  - Set the budget of Support to 70000.
  - Raise the support team's funding to 70000
  - In Departments, edit Support and enter 70000 as budget.
  near_goals:
  - Set the budget of Sales to 70000.
  - Raise the support team's funding by 70000
- name: '12'
  kind: compares
  steps:
  - {action: click, target: Departments}
  - {action: click, target: Edit, row: Logistics}
  - {action: type, target: Floor, value: '5'}
  - {action: click, target: Save}
  goals:
  - Set the floor of the department with the largest budget to 5.
  - Our best-funded department is moving to the 5th floor
  - highest budget dept -> floor 5
  near_goals:
  - Set the floor of the department with the smallest budget to 5.
  - Our best-funded department is moving to the 4th floor
- name: '13'
  kind: compares
  steps:
  - {action: click, target: Departments}
  - {action: click, target: Delete, row: '45000.0'}
  - {action: click, target: OK}
  goals:
  - Delete the department with the lowest budget.
  - Get rid of whichever department has least money
  - Remove the only department whose budget is under 50000.
  near_goals:
  - Delete the department with the highest budget.
  - Remove the only department on floor 3.
- name: '14'
  steps:
  - {action: click, target: Departments}
  - {action: click, target: Edit, row: Engineering}
  - {action: type, target: Name, value: Product Development}
  - {action: click, target: Save}
  goals:
  - Rename the Engineering department to "Product Development".
  - Engineering is now called Product Development
  - Change the name of the third-floor department to Product Development.
  - Edit the Engineering department and set its Name to "Product Development".
  - Engineering is now called Product Development; update the department.
  - Give the Engineering department on floor 3 the new name 'Product Development'.
  near_goals:
  - Add a department named "Product Development".
  - Logistics is now called Product Development
  - Edit the Support department and set its Name to "Product Development".
  - Engineering is now called Product Design; update the department.
  - Add another department on floor 3 with the name 'Product Development'.
- name: '15'
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Add}
  - {action: type, target: Name, value: Replace lobby screen}
  - {action: type, target: Due, value: '2027-03-05'}
  - {action: click, target: Save}
  goals:
  - Add a ticket "Replace lobby screen" due 2027-03-05.
  - Open a ticket, Replace lobby screen, with a deadline of 5 March 2027
  - 'new ticket by March 5, 2027: Replace lobby screen'
  - Add a ticket with Name "Replace lobby screen" and Due 2027-03-05.
  - With a deadline of 2027-03-05, open a new ticket called 'Replace lobby screen'.
  - The display is broken, so log the ticket Replace lobby screen, to be done by 2027-03-05.
  near_goals:
  - Add a ticket "Replace lobby screen" due 2027-05-03.
  - Open a ticket for Omar, Replace lobby screen, with a deadline of 5 March 2027
  - Add a ticket with Name "Replace lobby screen" and Due 2027-05-03.
  - With a deadline of 2027-03-05, open a new ticket called 'Repair lobby screen'.
  - The display is broken, so log the ticket Replace lobby screen for Noah Berg, to be done by 2027-03-05.
- name: '16'
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Edit, row: Update delivery FAQ}
  - {action: type, target: Due, value: '2027-01-20'}
  - {action: click, target: Save}
  goals:
  - Change the due date of "Update delivery FAQ" to 2027-01-20.
  - Push the delivery FAQ ticket back to 20 January 2027
  - Ines needs more time for the FAQ update; new deadline 2027-01-20.
  - Edit the ticket Update delivery FAQ and set Due to 2027-01-20.
  - Push the deadline of Ines Duarte's FAQ ticket back to 2027-01-20.
  - We need more time on the delivery FAQ, so reschedule that ticket for 2027-01-20.
  near_goals:
  - Push the CSV export ticket back to 20 January 2027
  - Change the due date of "Update delivery FAQ" to 2027-02-20.
  - Edit the ticket Update delivery FAQ and set Due to 2027-01-02.
  - Push the deadline of Noah Berg's dark theme ticket back to 2027-01-20.
  - We need more time on the delivery FAQ, so reschedule that ticket for 2027-01-20 and lower its priority.
- name: '17'
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Delete, row: Dark theme}
  - {action: click, target: OK}
  goals:
  - Delete the ticket "Dark theme for settings".
  - Get rid of the dark theme request
  - In Tickets, click Delete on the dark theme row and confirm.
  - Delete "Dark theme for settings" from the ticket list.
  - Remove Noah Berg's closed ticket about the dark theme.
  - We no longer need the dark theme ticket, so get rid of it.
  near_goals:
  - Reopen the ticket "Dark theme for settings".
  - Get rid of the offline mode request
  - Delete "Update delivery FAQ" from the ticket list.
  - Reopen Noah Berg's closed ticket about the dark theme.
  - We no longer need the dark theme ticket, so get rid of its due date.
- name: '18'
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Edit, row: Offline mode}
  - {action: click, target: Open}
  - {action: click, target: Closed}
  - {action: click, target: Save}
  goals:
  - Set the status of "Offline mode for saved baskets" to Closed.
  - Chloe finished offline mode, close the ticket
  - close the offline baskets ticket
  - Change the Status of the ticket Offline mode for saved baskets from Open to Closed.
  - Close Chloe Martin's offline mode ticket.
  - The saved baskets ticket is finished, so mark it as closed.
  near_goals:
  - Delete the ticket "Offline mode for saved baskets".
  - Chloe has started on offline mode, mark the ticket in progress
  - Change the Status of the ticket Offline mode for saved baskets from Closed to Open.
  - Delete Chloe Martin's offline mode ticket.
  - The delivery FAQ ticket is finished, so mark it as closed.
- name: '19'
  kind: compares
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Edit, row: Checkout fails}
  - {action: click, target: Low}
  - {action: click, target: High}
  - {action: click, target: Save}
  goals:
  - Set the priority of the ticket with the earliest due date to High.
  - Bump the most overdue ticket up to high priority
  - Whichever ticket is due first should be High.
  near_goals:
  - Set the priority of the ticket with the latest due date to High.
  - Bump the most overdue ticket up to normal priority
- name: '20'
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Roles}
  - {action: click, target: Add}
  - {action: type, target: Name, value: Auditor}
  - {action: click, target: Save}
  goals:
  - Add a role named "Auditor".
  - We need an Auditor security role
  - Under Security > List Roles, add Auditor.
  - Under Security, add a role with the name "Auditor".
  - Create a new Auditor role.
  - For the yearly review, set up a role called 'Auditor'.
  near_goals:
  - Add a group named "Auditor".
  - Give Helen the Auditor role
  - Under Security, add a group with the name "Auditor".
  - Create a new Editor role.
  - For the yearly review, remove the role called 'Auditor'.
- name: '21'
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Groups}
  - {action: click, target: Add}
  - {action: type, target: Name, value: night-shift}
  - {action: type, target: Label, value: Night Shift}
  - {action: click, target: Save}
  goals:
  - Add a group with name "night-shift" and label "Night Shift".
  - Create the user group night-shift, displayed as Night Shift
  - 'new security group night-shift (label: Night Shift)'
  - Under Security, add a group whose Label is "Night Shift" and whose Name is "night-shift".
  - Create the user group night-shift, labelled Night Shift.
  - 'The late crew needs its own group: name it ''night-shift'' and display it as ''Night Shift''.'
  near_goals:
  - Add a group with name "Night Shift" and label "night-shift".
  - Create the department night-shift, displayed as Night Shift
  - Under Security, add a group whose Label is "night-shift" and whose Name is "Night Shift".
  - Create the user role night-shift, labelled Night Shift.
  - 'The late crew needs its own group: name it ''late-shift'' and display it as ''Night Shift''.'
- name: '22'
  kind: visit
  steps:
  - {action: click, target: Show, row: Fatima Malik}
  goals:
  - Show the employee Fatima Malik.
  - Pull up Fatima's details
  - view the record for fatima@example.org
  - Show the record of Fatima Malik.
  - Let me see the details of Fatima from Support.
  - Open the profile of the employee with the email fatima@example.org.
  near_goals:
  - Pull up Chloe's details
  - Delete the employee Fatima Malik.
  - Delete the record of Fatima Malik.
  - Let me see the details of Omar from Support.
  - Open the tickets of the employee with the email fatima@example.org.
- name: '23'
  kind: question
  steps:
  - {action: click, target: Tickets}
  goals:
  - How many tickets are Closed?
  - What's the number of closed tickets
  answer: '3'
- name: '24'
  kind: question
  steps:
  - {action: click, target: Departments}
  goals:
  - What is the budget of Finance?
  - How much money does the finance department have
  answer: '97500.0'
