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
- name: '101'
  steps:
  - {action: click, target: Add}
  - {action: type, target: Name, value: Tara Quinn}
  - {action: type, target: Email, value: tara@example.org}
  - {action: type, target: Hired, value: '2027-01-11'}
  - {action: click, target: × __None}
  - {action: click, target: Engineering}
  - {action: check, target: Remote, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Add the employee "Tara Quinn", email tara@example.org, hired 2027-01-11, in Engineering, with Remote ticked.
  - Tara Quinn (tara@example.org) joins the engineers on 11 January 2027, working from home. Put her on the staff list.
  - 'We finally filled the vacancy: register "Tara Quinn", "tara@example.org", as a remote Engineering employee starting Jan 11, 2027.'
  - New hire Tara Quinn, Engineering, remote, 2027-01-11, tara@example.org
  near_goals:
  - Add the employee "Tara Quinn", email tara@example.org, hired 2027-01-11, in Engineering, with Remote unticked.
  - Tara Quinn (tara@example.org) joins the engineers, working from home. Put her on the staff list.
  - New hire Tara Quinn, Support, remote, 2027-01-11, tara@example.org
- name: '102'
  steps:
  - {action: click, target: Add}
  - {action: type, target: Name, value: Tara Quinn}
  - {action: type, target: Email, value: tara@example.org}
  - {action: click, target: × __None}
  - {action: click, target: Engineering}
  - {action: click, target: Save}
  goals:
  - Add an employee named Tara Quinn with email tara@example.org in the Engineering department.
  - Put "Tara Quinn" on the staff list with the engineers; her address is "tara@example.org".
  - Her start date isn't fixed yet, but enter Tara Quinn, tara@example.org, as an Engineering employee.
  - new employee "Tara Quinn", tara@example.org, Engineering, not remote
  near_goals:
  - Add a user named Tara Quinn with email tara@example.org and the Public role.
  - Her start date is 2027-01-11, so enter it with Tara Quinn, tara@example.org, as an Engineering employee.
  - new employee "Tara Quinn", tara@example.org, Engineering, remote
- name: '103'
  steps:
  - {action: click, target: Edit, row: Marek Novak}
  - {action: type, target: Name, value: Tara Quinn}
  - {action: click, target: Save}
  goals:
  - Change the name of the employee Marek Novak to "Tara Quinn".
  - The staff record with marek@example.org should be called Tara Quinn.
  - HR typed the wrong person in. Rename Marek Novak to "Tara Quinn" and keep the email.
  - rename Marek to Tara Quinn
  near_goals:
  - Change the name of the employee Lucy Brandt to "Tara Quinn".
  - HR forgot someone. Add "Tara Quinn" next to Marek Novak.
  - rename Marek to Tara Quinn, email tara@example.org
- name: '104'
  steps:
  - {action: click, target: Edit, row: Helen Park}
  - {action: type, target: Hired, value: '2026-09-14'}
  - {action: click, target: Save}
  goals:
  - Set Helen Park's Hired date to 2026-09-14.
  - Helen really started on 14 September 2026; fix her record.
  - Payroll found a mistake, so move Helen Park's start date to Sept 14, 2026. She stays remote.
  - Helen hire date 2026-09-14
  near_goals:
  - Set Helen Park's Hired date to 2026-09-14 and untick Remote.
  - Omar really started on 14 September 2026; fix his record.
  - Helen hire date 2026-09-04
- name: '105'
  steps:
  - {action: click, target: Edit, row: Helen Park}
  - {action: type, target: Hired, value: '2026-09-14'}
  - {action: check, target: Remote, value: 'off'}
  - {action: click, target: Save}
  goals:
  - For Helen Park, set Hired to 2026-09-14 and untick Remote.
  - Helen works in the office, not from home, and she started on 14 September 2026. Correct both.
  - 'Her contract turned up: Helen Park should be on-site with a start date of Sept 14, 2026.'
  - 'Helen: not remote, hired 2026-09-14'
  near_goals:
  - For Helen Park, set Hired to 2026-09-14.
  - 'His contract turned up: Kenji Mori should be on-site with a start date of Sept 14, 2026.'
  - 'Helen: not remote, hired 2026-09-14, department Finance'
- name: '106'
  steps:
  - {action: click, target: Edit, row: Sam Whitaker}
  - {action: click, target: Logistics}
  - {action: click, target: Finance}
  - {action: click, target: Save}
  goals:
  - Change Sam Whitaker's department to Finance.
  - Transfer Sam over to the finance team.
  - Chloe needs help with the invoices, so Sam Whitaker moves from Logistics to Finance, still remote.
  - Sam to Finance please
  near_goals:
  - Change Sam Whitaker's department to Sales.
  - Transfer Ana over to the finance team.
  - Chloe needs help with the invoices, so Sam Whitaker moves from Logistics to Finance, no longer remote.
- name: '107'
  steps:
  - {action: click, target: Edit, row: Sam Whitaker}
  - {action: click, target: Logistics}
  - {action: click, target: __None}
  - {action: click, target: Save}
  goals:
  - Set Sam Whitaker's department to none.
  - Sam shouldn't belong to any team for now.
  - Sam Whitaker is on sabbatical. Take him out of Logistics, but don't delete him.
  - clear Sam's department
  near_goals:
  - Set Sam Whitaker's department to Finance.
  - Sam Whitaker has left Logistics for good. Delete him.
  - clear Sam's email
- name: '108'
  steps:
  - {action: click, target: Delete, row: Sam Whitaker}
  - {action: click, target: OK}
  goals:
  - Delete the employee Sam Whitaker.
  - Take Sam off the staff list.
  - Friday was his last day in Logistics, so remove Sam Whitaker's record.
  - get rid of the employee with sam@example.org
  near_goals:
  - Delete the employee Ana Ribeiro.
  - Take Sam off remote work.
  - Friday was his last day in Logistics, so clear Sam Whitaker's department.
- name: '109'
  steps:
  - {action: click, target: Departments}
  - {action: click, target: Add}
  - {action: type, target: Name, value: Legal}
  - {action: type, target: Floor, value: '6'}
  - {action: type, target: Budget, value: '52000'}
  - {action: click, target: Save}
  goals:
  - Add a department "Legal" on floor 6 with budget 52000.
  - Set up a Legal team on the sixth floor with 52000 to spend.
  - 'Contracts are moving out of Finance, so create the department "Legal": budget 52000, floor 6.'
  - new dept Legal, floor 6, 52000 budget
  near_goals:
  - Add a department "Legal" on floor 52000 with budget 6.
  - Set up a Legal team on the sixth floor.
  - new dept Legal, floor 5, 52000 budget
- name: '110'
  steps:
  - {action: click, target: Departments}
  - {action: click, target: Add}
  - {action: type, target: Name, value: Legal}
  - {action: type, target: Floor, value: '6'}
  - {action: click, target: Save}
  goals:
  - Create the department Legal on floor 6.
  - We have a new team, "Legal", sitting on the sixth floor. List it.
  - Funding isn't agreed yet, so add the department "Legal" with just its floor, 6.
  - 'new department: Legal, 6th floor'
  near_goals:
  - Create the department Legal on floor 6 with a budget of 52000.
  - Funding isn't agreed yet, so rename Finance to "Legal" and set its floor to 6.
  - 'new department: Legal, 2nd floor'
- name: '111'
  steps:
  - {action: click, target: Departments}
  - {action: click, target: Edit, row: Finance}
  - {action: type, target: Name, value: Legal}
  - {action: click, target: Save}
  goals:
  - Rename the Finance department to "Legal".
  - The finance team is called Legal from now on.
  - After the reshuffle Finance becomes "Legal", with the same floor and budget.
  - change dept name Finance to Legal
  near_goals:
  - Rename the Sales department to "Legal".
  - After the reshuffle we need a department "Legal" beside Finance.
  - change dept name Finance to Legal and move it to floor 6
- name: '112'
  steps:
  - {action: click, target: Departments}
  - {action: click, target: Edit, row: Finance}
  - {action: type, target: Budget, value: '52000'}
  - {action: click, target: Save}
  goals:
  - Set the budget of Finance to 52000.
  - The finance team only gets 52000 to spend now.
  - Logistics overspent, so cut Finance's budget to 52000. They stay on their floor.
  - 'Finance budget: 52000'
  near_goals:
  - Set the budget of Support to 52000.
  - The finance team only gets 25000 to spend now.
  - 'Finance budget: 52000, floor: 6'
- name: '113'
  steps:
  - {action: click, target: Departments}
  - {action: click, target: Edit, row: Finance}
  - {action: type, target: Floor, value: '6'}
  - {action: type, target: Budget, value: '52000'}
  - {action: click, target: Save}
  goals:
  - Set the Finance department's floor to 6 and its budget to 52000.
  - Move the finance team up to the sixth floor and give them 52000 to spend.
  - Sales needs the whole first floor, so Finance goes to floor 6, with its budget cut to 52000.
  - 'Finance: budget 52000, floor 6'
  near_goals:
  - Set the Finance department's budget to 52000.
  - Move the logistics team up to the sixth floor and give them 52000 to spend.
  - 'Finance: budget 6, floor 52000'
- name: '114'
  steps:
  - {action: click, target: Departments}
  - {action: click, target: Delete, row: Logistics}
  - {action: click, target: OK}
  goals:
  - Delete the Logistics department.
  - Get rid of the team with the 115000 budget.
  - Shipping is outsourced now, so remove Logistics from the departments.
  - please drop the logistics dept
  near_goals:
  - Delete the Support department.
  - Get rid of the team with the 97500 budget.
  - Shipping is outsourced now, so set the Logistics budget to 0.
- name: '115'
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Add}
  - {action: type, target: Name, value: Printer jams on floor two}
  - {action: click, target: × __None}
  - {action: click, target: Omar Said}
  - {action: click, target: × Low}
  - {action: click, target: High}
  - {action: type, target: Due, value: '2027-02-15'}
  - {action: click, target: Save}
  goals:
  - Add a ticket "Printer jams on floor two", assignee Omar Said, priority High, due 2027-02-15.
  - Log Printer jams on floor two for Omar; it's urgent and must be done by 15 February 2027.
  - Support can't print labels. Raise a high-priority ticket "Printer jams on floor two" for Omar Said, due Feb 15, 2027.
  - 'New ticket Printer jams on floor two: Omar, High, Open, 2027-02-15'
  near_goals:
  - Add a ticket "Printer jams on floor two", assignee Omar Said, priority Normal, due 2027-02-15.
  - Log Printer jams on floor two for Omar; it's urgent.
  - 'New ticket Printer jams on floor two: Noah, High, Open, 2027-02-15'
- name: '116'
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Add}
  - {action: type, target: Name, value: Printer jams on floor two}
  - {action: click, target: × __None}
  - {action: click, target: Omar Said}
  - {action: click, target: Save}
  goals:
  - Create a ticket "Printer jams on floor two" assigned to Omar Said.
  - Report Printer jams on floor two and have Omar deal with it.
  - 'Fatima noticed it this morning: open a ticket "Printer jams on floor two" for Omar.'
  - 'ticket for Omar Said, low priority: Printer jams on floor two'
  near_goals:
  - Create a ticket "Printer jams on floor two" assigned to Omar Said, due 2027-02-15.
  - Report Printer jams on floor two and leave it unassigned.
  - 'ticket for Omar Said, high priority: Printer jams on floor two'
- name: '117'
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Add}
  - {action: type, target: Name, value: Waiting for the supplier}
  - {action: click, target: Save}
  goals:
  - Add a ticket named "Waiting for the supplier".
  - Log a new issue called Waiting for the supplier.
  - The docking stations are late. Open a separate ticket "Waiting for the supplier", with nobody assigned.
  - 'new ticket: Waiting for the supplier'
  near_goals:
  - Add a department named "Waiting for the supplier".
  - The docking stations are late. Put "Waiting for the supplier" in that ticket's notes.
  - 'new ticket for Lucy: Waiting for the supplier'
- name: '118'
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Edit, row: Order docking}
  - {action: type, target: Notes, value: Waiting for the supplier}
  - {action: click, target: Save}
  goals:
  - Set the notes of the ticket Order docking stations to "Waiting for the supplier".
  - Replace the remarks on the docking stations job with Waiting for the supplier.
  - Lucy has placed the order. The docking stations ticket's notes should read "Waiting for the supplier"; keep it open.
  - 'docking stations note: Waiting for the supplier'
  near_goals:
  - Set the name of the ticket Order docking stations to "Waiting for the supplier".
  - Replace the remarks on the certificate job with Waiting for the supplier.
  - Lucy has placed the order. The docking stations ticket's notes should read "Waiting for the supplier"; close it too.
- name: '119'
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Edit, row: Order docking}
  - {action: type, target: Name, value: Waiting for the supplier}
  - {action: click, target: Save}
  goals:
  - Rename the ticket Order docking stations to "Waiting for the supplier".
  - Lucy's docking stations job should be titled Waiting for the supplier.
  - The order has gone out, so retitle the docking stations ticket "Waiting for the supplier", keeping its notes.
  - 'docking ticket, new name: Waiting for the supplier'
  near_goals:
  - Create a ticket called "Waiting for the supplier".
  - The order has gone out, so set the docking stations ticket's notes to "Waiting for the supplier", keeping its title.
  - 'backup ticket, new name: Waiting for the supplier'
- name: '120'
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Edit, row: Order docking}
  - {action: click, target: × Lucy Brandt}
  - {action: click, target: Kenji Mori}
  - {action: click, target: Save}
  goals:
  - Change the assignee of Order docking stations to Kenji Mori.
  - Hand the docking stations job over to Kenji.
  - Lucy is away next week, so Kenji Mori takes the docking stations ticket. Same deadline.
  - reassign Lucy's ticket to Kenji
  near_goals:
  - Change the assignee of Order docking stations to Marek Novak.
  - Hand the delivery FAQ job over to Kenji.
  - Lucy is away next week, so Kenji Mori takes the docking stations ticket. Make it High too.
- name: '121'
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Edit, row: Order docking}
  - {action: click, target: × Lucy Brandt}
  - {action: click, target: __None}
  - {action: click, target: Save}
  goals:
  - Set the assignee of Order docking stations to none.
  - Take Lucy off the docking stations job and leave it with nobody.
  - Purchasing is frozen, so unassign the docking stations ticket, but don't close it.
  - unassign Order docking stations
  near_goals:
  - Set the assignee of Order docking stations to Kenji Mori.
  - Purchasing is frozen, so close the docking stations ticket.
  - unassign Update delivery FAQ
- name: '122'
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Edit, row: Push notifications}
  - {action: click, target: Open}
  - {action: click, target: Closed}
  - {action: click, target: Save}
  goals:
  - Set the status of Push notifications arrive twice to Closed.
  - The duplicate push alerts bug is fixed; mark it done.
  - Fatima shipped the fix, so close the push notifications ticket, but keep it on record.
  - close Fatima's ticket
  near_goals:
  - Set the status of Push notifications arrive twice to In progress.
  - The expired voucher bug is fixed; mark it done.
  - Fatima shipped the fix, so delete the push notifications ticket.
- name: '123'
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Edit, row: Push notifications}
  - {action: click, target: Open}
  - {action: click, target: In progress}
  - {action: click, target: Save}
  goals:
  - Change the status of Push notifications arrive twice to In progress.
  - Fatima has started on the doubled push alerts; show that on the ticket.
  - It isn't fixed yet, but mark the push notifications ticket as being worked on.
  - 'push notifications ticket: in progress'
  near_goals:
  - Change the status of Push notifications arrive twice to Closed.
  - It isn't fixed yet, so mark the push notifications ticket as urgent.
  - 'offline mode ticket: in progress'
- name: '124'
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Delete, row: Push notifications}
  - {action: click, target: OK}
  goals:
  - Delete the ticket Push notifications arrive twice.
  - Get rid of the report about doubled push alerts.
  - It was filed by mistake, so remove Fatima's ticket altogether.
  - trash the push notifications ticket
  near_goals:
  - Close the ticket Push notifications arrive twice.
  - Get rid of the report about the camera crash.
  - It was filed by mistake, so remove Fatima from her ticket.
- name: '125'
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Edit, row: Search ignores}
  - {action: click, target: Closed}
  - {action: click, target: Open}
  - {action: click, target: Save}
  goals:
  - Set the status of Search ignores accented letters to Open.
  - Reopen the bug about accents in search.
  - Customers still can't find "café", so put the accented letters ticket back to open. Kenji keeps it.
  - reopen Kenji's ticket
  near_goals:
  - Set the status of Search ignores accented letters to In progress.
  - Reopen the request about the dark theme.
  - Customers still can't find "café", so put the accented letters ticket back to open and give it to Marek.
- name: '126'
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Edit, row: Invoice totals}
  - {action: click, target: Low}
  - {action: click, target: High}
  - {action: type, target: Due, value: '2027-01-08'}
  - {action: click, target: Save}
  goals:
  - Set Invoice totals round incorrectly to priority High, due 2027-01-08.
  - The invoice rounding bug is urgent now and needs doing by 8 January 2027.
  - Finance closes the books soon. Raise the invoice totals ticket to High and pull its deadline in to Jan 8, 2027.
  - 'invoice ticket: High, due 2027-01-08'
  near_goals:
  - Set Invoice totals round incorrectly to priority High.
  - The invoice rounding bug is urgent now and needs doing by 18 January 2027.
  - 'checkout ticket: High, due 2027-01-08'
- name: '127'
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Edit, row: Invoice totals}
  - {action: click, target: Low}
  - {action: click, target: High}
  - {action: click, target: Save}
  goals:
  - Change the priority of Invoice totals round incorrectly to High.
  - Flag the rounding bug as urgent.
  - A customer complained, so give the invoice totals ticket top priority, keeping its due date.
  - bump invoice rounding to high
  near_goals:
  - Change the priority of Invoice totals round incorrectly to Normal.
  - Flag the voucher bug as urgent.
  - A customer complained, so give the invoice totals ticket top priority and make it due 2027-01-08.
- name: '128'
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Edit, row: wildcard certificate}
  - {action: click, target: High}
  - {action: click, target: Low}
  - {action: click, target: Save}
  goals:
  - Set the priority of Renew the wildcard certificate to Low.
  - The certificate renewal can wait; give it the least urgency.
  - It doesn't expire until summer, so drop Ana's certificate ticket to low, but leave it open.
  - 'wildcard cert: low priority'
  near_goals:
  - Set the priority of Renew the wildcard certificate to Normal.
  - The delivery FAQ can wait; give it the least urgency.
  - It doesn't expire until summer, so close Ana's certificate ticket.
- name: '129'
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Users}
  - {action: click, target: Edit, row: Priya}
  - {action: check, target: 'Is Active?', value: 'off'}
  - {action: click, target: Save}
  goals:
  - Untick Is Active? for the user Priya Nair.
  - Suspend Priya's login.
  - Priya is on leave until May. Disable her account, but don't delete it.
  - deactivate user priya
  near_goals:
  - Tick Is Active? for the user Priya Nair.
  - Suspend Grace's login.
  - delete user priya
- name: '130'
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Users}
  - {action: click, target: Delete, row: Priya}
  - {action: click, target: OK}
  goals:
  - Delete the user Priya Nair.
  - Get rid of Priya's login for good.
  - Grace has taken over her work, so remove the account priya entirely.
  - please erase the user priya@example.org
  near_goals:
  - Deactivate the user Priya Nair.
  - Get rid of Tomas's login for good.
  - Grace has taken over her work, so remove the Public role from the account priya.
- name: '131'
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Users}
  - {action: click, target: Edit, row: Grace}
  - {action: type, target: Last Name, value: Bennett}
  - {action: click, target: Save}
  goals:
  - Change the last name of the user Grace Okafor to "Bennett".
  - Grace got married and her surname is Bennett now; update her login's details.
  - 'The directory is out of date: user grace''s family name should be "Bennett". Keep her email.'
  - grace, last name Bennett
  near_goals:
  - Change the first name of the user Grace Okafor to "Bennett".
  - Priya got married and her surname is Bennett now; update her login's details.
  - grace, last name Bennett, user name gbennett
- name: '132'
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Users}
  - {action: click, target: Edit, row: Grace}
  - {action: type, target: First Name, value: Bennett}
  - {action: click, target: Save}
  goals:
  - Set the first name of the user grace to Bennett.
  - Okafor's given name should read "Bennett" on the account.
  - Grace Okafor goes by "Bennett" now, so change the first name and keep the login.
  - 'user Okafor: first name Bennett'
  near_goals:
  - Set the last name of the user grace to Bennett.
  - Grace Okafor goes by "Bennett" now, so change the login and keep the first name.
  - 'user Lindqvist: first name Bennett'
- name: '133'
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Users}
  - {action: click, target: Edit, row: Tomas}
  - {action: type, target: User Name, value: tlindqvist}
  - {action: type, target: Email, value: t.lindqvist@example.org}
  - {action: click, target: Save}
  goals:
  - For Tomas Lindqvist, set the user name to "tlindqvist" and the email to "t.lindqvist@example.org".
  - Tomas should sign in as tlindqvist and get mail at t.lindqvist@example.org.
  - A second Tomas is joining, so rename the account tomas to tlindqvist, with the address t.lindqvist@example.org.
  - 'tomas: login "tlindqvist", email "t.lindqvist@example.org"'
  near_goals:
  - For Tomas Lindqvist, set the email to "t.lindqvist@example.org".
  - A second Tomas is joining, so create the account tlindqvist, with the address t.lindqvist@example.org.
  - 'tomas: last name "tlindqvist", email "t.lindqvist@example.org"'
- name: '134'
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Users}
  - {action: click, target: Edit, row: Tomas}
  - {action: type, target: Email, value: t.lindqvist@example.org}
  - {action: click, target: Save}
  goals:
  - Change the email of the user Tomas Lindqvist to t.lindqvist@example.org.
  - Send Tomas's mail to "t.lindqvist@example.org" from now on.
  - His old mailbox bounces. Use "t.lindqvist@example.org" for tomas, keeping his login.
  - tomas email t.lindqvist@example.org
  near_goals:
  - Change the email of the user Tomas Lindqvist to t.lindqvist@example.org and the user name to tlindqvist.
  - Send Tomas's mail to "tomas.l@example.org" from now on.
  - admin email t.lindqvist@example.org
- name: '135'
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Users}
  - {action: click, target: Edit, row: Priya}
  - {action: click, target: select search field}
  - {action: click, target: Admin}
  - {action: click, target: Save}
  goals:
  - Add the role Admin to the user Priya Nair.
  - Make Priya an administrator.
  - She covers for Alex in August, so give priya the Admin role on top of Public.
  - admin rights for Priya, please
  near_goals:
  - Add the role Admin to the user Grace Okafor.
  - Stop Priya being an administrator.
  - She covers for Alex in August, so give priya the Admin role in place of Public.
- name: '136'
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Users}
  - {action: click, target: Add}
  - {action: type, target: First Name, value: Tara}
  - {action: type, target: Last Name, value: Quinn}
  - {action: type, target: User Name, value: tquinn}
  - {action: type, target: Email, value: tara@example.org}
  - {action: click, target: 'Select Value #1'}
  - {action: click, target: Public}
  - {action: type, target: Password *, value: Maple-Tree-48}
  - {action: type, target: Confirm Password *, value: Maple-Tree-48}
  - {action: click, target: Save}
  goals:
  - Add a user Tara Quinn, user name "tquinn", email "tara@example.org", role Public, password "Maple-Tree-48".
  - Let Tara Quinn (tara@example.org) sign in as tquinn with Maple-Tree-48, with Public access only.
  - 'She starts Monday and needs a login: first name "Tara", last name "Quinn", tquinn, tara@example.org, Public role, password Maple-Tree-48.'
  - New active account tquinn for Tara Quinn, tara@example.org, Public, password Maple-Tree-48
  near_goals:
  - Add a user Tara Quinn, user name "tquinn", email "tara@example.org", role Admin, password "Maple-Tree-48".
  - 'She starts Monday and needs a login: first name "Quinn", last name "Tara", tquinn, tara@example.org, Public role, password Maple-Tree-48.'
  - New inactive account tquinn for Tara Quinn, tara@example.org, Public, password Maple-Tree-48
- name: '137'
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Roles}
  - {action: click, target: Add}
  - {action: type, target: Name, value: Contractors}
  - {action: click, target: Save}
  goals:
  - Add a role named "Contractors".
  - We need a new access level called Contractors.
  - Public is too broad for outside staff, so create a role "Contractors"; permissions come later.
  - new role Contractors
  near_goals:
  - Add a group named "Contractors".
  - Public is a poor name for outside staff, so rename that role "Contractors".
  - new role Contractors with can list on TicketView
- name: '138'
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Roles}
  - {action: click, target: Edit, row: Public}
  - {action: type, target: Name, value: Contractors}
  - {action: click, target: Save}
  goals:
  - Rename the role Public to "Contractors".
  - The Public access level should be called Contractors.
  - Only outside staff hold it, so change the Public role's name to "Contractors", keeping its users.
  - role Public, new name Contractors
  near_goals:
  - Rename the role Admin to "Contractors".
  - Only outside staff hold Public, so add another role named "Contractors".
  - role Public, new name Consultants
- name: '139'
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Groups}
  - {action: click, target: Add}
  - {action: type, target: Name, value: Contractors}
  - {action: click, target: Save}
  goals:
  - Add a group named Contractors.
  - Set up an empty user group called "Contractors".
  - Tomas will pick the members later; for now just create the group "Contractors".
  - 'Security, new group: Contractors'
  near_goals:
  - Add a role named Contractors.
  - Tomas will be the first member; create the group "Contractors" with him in it.
  - 'Departments, new department: Contractors'
- name: '140'
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Groups}
  - {action: click, target: Add}
  - {action: type, target: Name, value: Contractors}
  - {action: type, target: Description, value: Outside staff on short projects}
  - {action: click, target: 'Select Value #1'}
  - {action: click, target: Tomas Lindqvist}
  - {action: click, target: Save}
  goals:
  - Add a group "Contractors" with description "Outside staff on short projects" and the user Tomas Lindqvist.
  - Put Tomas in a new user group Contractors, described as Outside staff on short projects.
  - The audit wants freelancers listed apart. Create the group "Contractors", described as "Outside staff on short projects", with Tomas as its member.
  - new group Contractors; member Tomas; description Outside staff on short projects
  near_goals:
  - Add a group "Contractors" with label "Outside staff on short projects" and the user Tomas Lindqvist.
  - Put Grace in a new user group Contractors, described as Outside staff on short projects.
  - new group Contractors; no members; description Outside staff on short projects
- name: '141'
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Groups}
  - {action: click, target: Add}
  - {action: type, target: Name, value: Contractors}
  - {action: click, target: 'Select Value #3'}
  - {action: click, target: Public}
  - {action: click, target: Save}
  goals:
  - Create the group "Contractors" with the role Public.
  - Set up a user group Contractors whose members get Public access.
  - Freelancers mustn't be admins, so add a group "Contractors" carrying only the Public role.
  - new group Contractors, role Public
  near_goals:
  - Create the group "Contractors" with the role Admin.
  - Set up a user group Contractors whose members get no role.
  - new group Contractors, role Public, user Priya Nair
- name: '142'
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Roles}
  - {action: check, target: 'Public | []', value: 'on'}
  - {action: click, target: Actions}
  - {action: click, target: Copy Role}
  - {action: click, target: OK}
  goals:
  - Copy the role Public.
  - Make a duplicate of the Public access level.
  - I want to try out permissions safely, so clone the Public role and leave the original alone.
  - duplicate Public under List Roles
  near_goals:
  - Copy the role Admin.
  - Get rid of the Public access level.
  - duplicate Public and Admin under List Roles
- name: '143'
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Roles}
  - {action: click, target: Delete, row: Public}
  - {action: click, target: OK}
  goals:
  - Delete the role Public.
  - Get rid of the access level that has no permissions.
  - It grants nothing anyway, so remove the Public role. Admin stays.
  - drop the Public role please
  near_goals:
  - Copy the role Public.
  - It grants too much, so remove the Admin role. Public stays.
  - drop the Public role from Priya please
- name: '144'
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Roles}
  - {action: click, target: Edit, row: Public}
  - {action: type, target: Select Value, value: can list on Ticket}
  - {action: click, target: can list on TicketView}
  - {action: click, target: Save}
  goals:
  - Add the permission "can list on TicketView" to the role Public.
  - Let people with the Public role see the list of tickets.
  - Priya keeps asking what's open, so allow the Public role to list tickets, but not edit them.
  - grant Public can list on TicketView
  near_goals:
  - Add the permission "can edit on TicketView" to the role Public.
  - Let people with the Public role see the list of employees.
  - revoke can list on TicketView from Public
- name: '145'
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Roles}
  - {action: click, target: Edit, row: Public}
  - {action: type, target: Select Value, value: can edit on Ticket}
  - {action: click, target: can edit on TicketView}
  - {action: click, target: Save}
  goals:
  - Give the role Public the permission can edit on TicketView.
  - Allow Public users to modify tickets.
  - Alex is tired of updating statuses for everyone, so grant the Public role the right to edit tickets.
  - 'Public role: add "can edit on TicketView"'
  near_goals:
  - Give the role Public the permission can delete on TicketView.
  - Allow Public users to create tickets.
  - Alex is tired of updating statuses for everyone, so grant the Public role the rights to edit and list tickets.
- name: n1
  steps:
  - {action: click, target: Edit, row: Omar Said}
  - {action: click, target: Personal info}
  - {action: type, target: Mobile, value: 07700 900451}
  - {action: click, target: Save}
  goals:
  - Set the mobile of the employee Omar Said to "07700 900451".
  - Omar has a new cell number, 07700 900451. Put it on his record
  - 'We couldn''t reach Omar Said yesterday: his own phone is now 07700 900451.'
  near_goals:
  - Set the mobile of the employee Sam Whitaker to "07700 900451".
  - Omar's next of kin has a new number, 07700 900451. Put it on his record
  - Omar has a new cell number, 07700 900415. Put it on his record
- name: n2
  steps:
  - {action: click, target: Edit, row: Ines Duarte}
  - {action: click, target: Personal info}
  - {action: type, target: Street, value: 18 Quay Road}
  - {action: type, target: Postcode, value: EM4 7QT}
  - {action: click, target: Save}
  goals:
  - For Ines Duarte, change the street to "18 Quay Road" and the postcode to "EM4 7QT".
  - Ines has moved house within town and now lives at 18 Quay Road, EM4 7QT
  - 'home address for Ines Duarte: 18 Quay Road, zip EM4 7QT, same city'
  near_goals:
  - For Ines Duarte, change the street to "18 Quay Road".
  - Helen has moved house within town and now lives at 18 Quay Road, EM4 7QT
  - 'home address for Ines Duarte: 18 Quay Road, zip EM4 7QT, city Westmere'
- name: n3
  steps:
  - {action: click, target: Edit, row: Lucy Brandt}
  - {action: click, target: Employment terms}
  - {action: type, target: Weekly Hours, value: '32'}
  - {action: click, target: Save}
  goals:
  - Set Lucy Brandt's weekly hours to 32.
  - Lucy is going part time, 32 hours a week
  - From now on Lucy Brandt has Fridays off, so record her working week as 32 hours.
  near_goals:
  - Set Lucy Brandt's annual leave days to 32.
  - Chloe is going part time, 32 hours a week
  - Lucy is going part time, 24 hours a week
- name: n4
  steps:
  - {action: click, target: Edit, row: Lucy Brandt}
  - {action: click, target: Employment terms}
  - {action: type, target: Annual Leave Days, value: '32'}
  - {action: click, target: Save}
  goals:
  - Change Annual Leave Days to 32 for the employee Lucy Brandt.
  - Lucy gets 32 days of holiday a year now
  - vacation allowance 32 for Lucy Brandt, please
  near_goals:
  - Change Weekly Hours to 32 for the employee Lucy Brandt.
  - Lucy gets 32 more days of holiday a year now
  - vacation allowance 32 for Noah Berg, please
- name: n5
  steps:
  - {action: click, target: Edit, row: Marek Novak}
  - {action: click, target: Employment terms}
  - {action: click, target: Fixed term}
  - {action: click, target: Permanent}
  - {action: click, target: Save}
  goals:
  - Change Marek Novak's contract type to Permanent.
  - We're keeping Marek on for good, so he is no longer a temp
  - 'Marek Novak: fixed term -> permanent'
  near_goals:
  - Change Marek Novak's contract type to Intern.
  - 'Marek Novak: permanent -> fixed term'
  - Make Marek Novak permanent and give him the job title Engineer.
- name: n6
  steps:
  - {action: click, target: Edit, row: Fatima Malik}
  - {action: click, target: Employment terms}
  - {action: type, target: Job Title, value: Team Lead}
  - {action: click, target: Save}
  goals:
  - Set the job title of Fatima Malik to "Team Lead".
  - Fatima has been promoted to Team Lead; update her staff record
  - Fatima Malik's position should read Team Lead
  near_goals:
  - Rename Fatima Malik to "Team Lead".
  - Omar has been promoted to Team Lead; update his staff record
  - Fatima has been promoted to Team Lead and moves to Sales
- name: n7
  steps:
  - {action: click, target: Edit, row: Ana Ribeiro}
  - {action: click, target: Health and safety}
  - {action: type, target: Next Of Kin, value: Paulo Ribeiro}
  - {action: type, target: Next Of Kin Phone, value: 07700 900822}
  - {action: click, target: Save}
  goals:
  - Enter "Paulo Ribeiro" as Ana Ribeiro's next of kin, with the phone "07700 900822".
  - If anything happens to Ana we should ring Paulo Ribeiro on 07700 900822. Note that down.
  - 'emergency contact for Ana: Paulo Ribeiro, 07700 900822'
  near_goals:
  - Add an employee Paulo Ribeiro with the mobile 07700 900822.
  - 'emergency contact for Ines: Paulo Ribeiro, 07700 900822'
  - 'emergency contact for Ana: Paulo Ribeiro, no number yet'
- name: n8
  steps:
  - {action: click, target: Edit, row: Kenji Mori}
  - {action: click, target: Health and safety}
  - {action: check, target: First Aider, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Mark Kenji Mori as a first aider.
  - Kenji passed his first aid course, record that he can do it
  - tick First Aider for kenji@example.org
  near_goals:
  - Mark Helen Park as a first aider.
  - Kenji's first aid certificate has lapsed, record that he can't do it
- name: n9
  steps:
  - {action: click, target: Edit, row: David Cohen}
  - {action: click, target: Health and safety}
  - {action: check, target: First Aider, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Untick First Aider for David Cohen.
  - David's first aid certificate ran out, so he shouldn't be down for it any more
  - David Cohen stays with us but has stepped down as a first aider.
  near_goals:
  - Tick First Aider for David Cohen.
  - Delete the first aider David Cohen.
  - Sam's first aid certificate ran out, so he shouldn't be down for it any more
- name: n10
  steps:
  - {action: click, target: Add}
  - {action: type, target: Name, value: Yusuf Demir}
  - {action: click, target: × __None}
  - {action: click, target: Sales}
  - {action: click, target: Employment terms}
  - {action: click, target: Permanent}
  - {action: click, target: Intern}
  - {action: type, target: Weekly Hours, value: '20'}
  - {action: click, target: Save}
  goals:
  - Add the employee "Yusuf Demir" in Sales, contract type Intern, with 20 weekly hours.
  - Yusuf Demir is starting an internship with the sales team, 20 hours a week. Put him on the staff list
  - 'new intern: Yusuf Demir, Sales, 20 h/week'
  near_goals:
  - Add the employee "Yusuf Demir" in Sales, contract type Fixed term, with 20 weekly hours.
  - 'new intern: Yusuf Demir, Support, 20 h/week'
  - 'new intern: Yusuf Demir, Sales, 20 days of leave'
- name: n11
  steps:
  - {action: click, target: Edit, row: Chloe Martin}
  - {action: type, target: Name, value: Chloe Laurent}
  - {action: click, target: Personal info}
  - {action: type, target: City, value: Westmere}
  - {action: click, target: Save}
  goals:
  - Rename the employee Chloe Martin to "Chloe Laurent" and set her city to "Westmere".
  - 'Chloe Martin married and moved: she is Chloe Laurent now and lives in Westmere'
  - 'Chloe Martin: new name Chloe Laurent, new town Westmere'
  near_goals:
  - Set the city of Chloe Laurent to Westmere.
  - Rename the employee Chloe Martin to "Chloe Laurent".
  - Add an employee Chloe Laurent who lives in Westmere.
- name: n12
  steps:
  - {action: click, target: Departments}
  - {action: click, target: Edit, row: Sales}
  - {action: click, target: Accounting}
  - {action: type, target: Cost Centre, value: CC-410}
  - {action: click, target: Save}
  goals:
  - Set the cost centre of the Sales department to "CC-410".
  - The sales team's expenses get booked to CC-410 from now on
  - Sales, cost center code CC-410
  near_goals:
  - Set the cost centre of the Support department to "CC-410".
  - Rename the Sales department to CC-410.
  - Sales, cost center code CC-140
- name: n13
  steps:
  - {action: click, target: Departments}
  - {action: click, target: Edit, row: Logistics}
  - {action: click, target: Accounting}
  - {action: check, target: Spending Frozen, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Tick Spending Frozen for Logistics.
  - Logistics has overspent, so stop them buying anything; the budget figure stays
  - put a spending freeze on the logistics team
  near_goals:
  - Lift the spending freeze on Logistics.
  - put a spending freeze on the engineering team
  - Logistics has overspent, so set their budget to 0
- name: n14
  steps:
  - {action: click, target: Departments}
  - {action: click, target: Add}
  - {action: type, target: Name, value: Research}
  - {action: type, target: Floor, value: '7'}
  - {action: click, target: Accounting}
  - {action: type, target: Cost Centre, value: CC-700}
  - {action: type, target: Purchase Limit, value: '1500'}
  - {action: click, target: Save}
  goals:
  - Add a department "Research" on floor 7 with cost centre "CC-700" and a purchase limit of 1500.
  - Set up a Research team on floor 7. It books to CC-700 and may spend up to 1500 per purchase.
  - new dept Research / floor 7 / CC-700 / purchases capped at 1500
  near_goals:
  - Add a department "Research" on floor 7 with cost centre "CC-700" and a budget of 1500.
  - new dept Research / floor 7 / CC-700 / purchases capped at 1500 / spending frozen
- name: n15
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Edit, row: Test the backup}
  - {action: click, target: Advanced}
  - {action: type, target: Estimate Hours, value: '12'}
  - {action: click, target: Save}
  goals:
  - Set the estimate of the ticket Test the backup restore to 12 hours.
  - Sam reckons the backup test will take 12 hours; put that on the ticket
  - 'backup restore job: expected effort 12 h'
  near_goals:
  - Set the estimate of the ticket Order docking stations to 12 hours.
  - 'backup restore job: expected effort 21 h'
  - Set the external reference of the ticket Test the backup restore to 12.
- name: n16
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Edit, row: Invoice totals}
  - {action: click, target: Advanced}
  - {action: check, target: Confidential, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Mark the ticket Invoice totals round incorrectly as confidential.
  - The invoice rounding bug mentions customer accounts, so flag it as private
  - keep Helen's invoice ticket secret
  near_goals:
  - Mark the ticket Invoice totals round incorrectly as billable.
  - The voucher bug mentions customer accounts, so flag it as private
  - Make the invoice totals ticket confidential and close it.
- name: n17
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Edit, row: CSV export}
  - {action: click, target: In progress}
  - {action: click, target: Closed}
  - {action: click, target: Advanced}
  - {action: check, target: Billable, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Close the ticket CSV export drops the header and untick Billable.
  - The CSV header bug is fixed. Mark it done, and as it was our fault don't charge for it.
  - 'CSV export ticket: closed, not billable'
  near_goals:
  - Close the ticket CSV export drops the header.
  - 'CSV export ticket: closed, billable'
  - 'CSV export ticket: open, not billable'
- name: n18
  steps:
  - {action: click, target: Tickets}
  - {action: click, target: Add}
  - {action: type, target: Name, value: Migrate the mail server}
  - {action: click, target: × Low}
  - {action: click, target: Normal}
  - {action: click, target: Advanced}
  - {action: type, target: External Reference, value: PO-5521}
  - {action: check, target: Billable, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Add a billable ticket "Migrate the mail server" with priority Normal and external reference "PO-5521".
  - Log a job called Migrate the mail server, medium urgency. We charge for it, and the client's reference is PO-5521.
  - new ticket Migrate the mail server, Normal, ref PO-5521, chargeable
  near_goals:
  - Add a confidential ticket "Migrate the mail server" with priority Normal and external reference "PO-5521".
  - new ticket Migrate the mail server, High, ref PO-5521, chargeable
- name: n19
  steps:
  - {action: click, target: Office}
  - {action: click, target: Suppliers}
  - {action: click, target: Edit, row: Brightline Paper}
  - {action: click, target: Billing}
  - {action: type, target: Payment Days, value: '45'}
  - {action: click, target: Save}
  goals:
  - Set Payment Days to 45 for the supplier Brightline Paper.
  - Brightline Paper now gives us 45 days to settle its invoices
  - Our stationery vendor, Brightline, agreed to net 45 terms. Record it.
  near_goals:
  - Set Payment Days to 45 for the supplier Brightway Freight.
  - Brightline Paper now takes 45 days to deliver
  - Brightline Paper now gives us 60 days to settle its invoices
- name: n20
  steps:
  - {action: click, target: Office}
  - {action: click, target: Suppliers}
  - {action: click, target: Edit, row: Brightway Freight}
  - {action: click, target: Ordering}
  - {action: type, target: Lead Time Days, value: '14'}
  - {action: click, target: Save}
  goals:
  - Change the lead time of Brightway Freight to 14 days.
  - Brightway Freight needs 14 days from order to delivery these days
  - 'vendor Brightway: orders take 14 days to arrive'
  near_goals:
  - Change the payment days of Brightway Freight to 14.
  - 'vendor Oakfield: orders take 14 days to arrive'
- name: n21
  steps:
  - {action: click, target: Office}
  - {action: click, target: Suppliers}
  - {action: click, target: Edit, row: Northgate Computers}
  - {action: click, target: Billing}
  - {action: click, target: EUR}
  - {action: click, target: GBP}
  - {action: type, target: Discount Percent, value: '8'}
  - {action: click, target: Save}
  goals:
  - For Northgate Computers, set the currency to GBP and the discount to 8 percent.
  - Northgate Computers bills us in pounds now and takes 8% off
  - 'hardware vendor Northgate: sterling, rebate 8 percent'
  near_goals:
  - For Northgate Cleaning, set the currency to GBP and the discount to 8 percent.
  - Northgate Computers bills us in dollars now and takes 8% off
  - Northgate Computers bills us in pounds now
- name: n22
  steps:
  - {action: click, target: Office}
  - {action: click, target: Suppliers}
  - {action: click, target: Edit, row: Corner Kitchen}
  - {action: click, target: Contact details}
  - {action: type, target: Contact Person, value: Leo Conti}
  - {action: type, target: Order Email, value: leo@example.com}
  - {action: click, target: Save}
  goals:
  - Set Corner Kitchen's contact person to "Leo Conti" and its order email to "leo@example.com".
  - Mia has left Corner Kitchen. We deal with Leo Conti now and send orders to leo@example.com.
  - 'new rep at the caterer: Leo Conti, leo@example.com'
  near_goals:
  - Set Corner Kitchen's contact person to "Leo Conti".
  - Add an employee Leo Conti, leo@example.com.
  - 'new rep at Oakfield Couriers: Leo Conti, leo@example.com'
- name: n23
  steps:
  - {action: click, target: Office}
  - {action: click, target: Suppliers}
  - {action: click, target: Edit, row: Northgate Cleaning}
  - {action: click, target: Billing}
  - {action: check, target: Direct Debit, value: 'off'}
  - {action: click, target: Save}
  goals:
  - Turn off Direct Debit for Northgate Cleaning.
  - Northgate Cleaning no longer takes its money from our account automatically; update the vendor
  - we cancelled the direct debit with the cleaners
  near_goals:
  - Turn on Direct Debit for Northgate Cleaning.
  - Turn off Direct Debit for Northgate Computers.
  - Mark Northgate Cleaning as inactive.
- name: n24
  steps:
  - {action: click, target: Office}
  - {action: click, target: Suppliers}
  - {action: click, target: Edit, row: Oakfield Couriers}
  - {action: type, target: Name, value: Oakfield Express}
  - {action: click, target: Save}
  goals:
  - Rename the supplier Oakfield Couriers to "Oakfield Express".
  - Oakfield Couriers has rebranded as Oakfield Express
  - Our records still say Oakfield Couriers, but the vendor trades as Oakfield Express. Fix the name.
  near_goals:
  - Deactivate Oakfield Express.
  - Add a supplier "Oakfield Express".
  - Rename the supplier Brightway Freight to "Oakfield Express".
- name: n25
  steps:
  - {action: click, target: Office}
  - {action: click, target: Suppliers}
  - {action: click, target: Edit, row: Oakfield Couriers}
  - {action: click, target: Ordering}
  - {action: type, target: Delivery Instructions, value: Use the rear gate}
  - {action: click, target: Save}
  goals:
  - Set the delivery instructions of Oakfield Couriers to "Use the rear gate".
  - 'Oakfield''s drivers keep coming to reception. Note for their drop-offs: Use the rear gate'
  - 'Oakfield Couriers, how to deliver: Use the rear gate'
  near_goals:
  - Set the delivery instructions of Corner Kitchen to "Use the rear gate".
  - 'Oakfield Couriers, how to deliver: Use the front gate'
  - Open a ticket "Use the rear gate".
- name: n26
  steps:
  - {action: click, target: Office}
  - {action: click, target: Suppliers}
  - {action: click, target: Add}
  - {action: type, target: Name, value: Green Leaf Lunches}
  - {action: click, target: Stationery}
  - {action: click, target: Catering}
  - {action: check, target: Active, value: 'on'}
  - {action: click, target: Contact details}
  - {action: type, target: Phone, value: 01632 960777}
  - {action: click, target: Save}
  goals:
  - Add an active supplier "Green Leaf Lunches", category Catering, phone "01632 960777".
  - We've started buying food from Green Leaf Lunches (tel. 01632 960777). Enter them as an active caterer.
  - new vendor Green Leaf Lunches, catering, active, 01632 960777
  near_goals:
  - Add an active supplier "Green Leaf Lunches", category Cleaning, phone "01632 960777".
  - new vendor Green Leaf Lunches, catering, inactive, 01632 960777
- name: n27
  steps:
  - {action: click, target: Office}
  - {action: click, target: Suppliers}
  - {action: click, target: Add}
  - {action: type, target: Name, value: Pacific Chips}
  - {action: click, target: Stationery}
  - {action: click, target: Hardware}
  - {action: click, target: Billing}
  - {action: click, target: EUR}
  - {action: click, target: USD}
  - {action: click, target: Ordering}
  - {action: type, target: Minimum Order, value: '250'}
  - {action: click, target: Save}
  goals:
  - Create the supplier "Pacific Chips" with category Hardware, currency USD and minimum order 250.
  - Pacific Chips sells hardware, invoices in dollars and won't take orders under 250. Add them to our vendors.
  - 'vendor to add: Pacific Chips; hardware; USD; smallest order 250'
  near_goals:
  - Create the supplier "Pacific Chips" with category Hardware, currency GBP and minimum order 250.
  - 'vendor to add: Pacific Chips; hardware; USD; smallest order 250; 30 days to pay'
- name: n28
  steps:
  - {action: click, target: Office}
  - {action: click, target: Assets}
  - {action: click, target: Edit, row: ThinkPad T14}
  - {action: click, target: Purchase}
  - {action: type, target: Warranty Until, value: '2029-03-31'}
  - {action: click, target: Save}
  goals:
  - Set Warranty Until to 2029-03-31 for the asset ThinkPad T14.
  - We extended the guarantee on Lucy's laptop, the T14, to 2029-03-31
  - ThinkPad T14 is under warranty through 2029-03-31
  near_goals:
  - ThinkPad X1 is under warranty through 2029-03-31
  - ThinkPad T14 is due for its next service on 2029-03-31
- name: n29
  steps:
  - {action: click, target: Office}
  - {action: click, target: Assets}
  - {action: click, target: Edit, row: LaserJet 400}
  - {action: click, target: More options}
  - {action: click, target: Good}
  - {action: click, target: Broken}
  - {action: click, target: Save}
  goals:
  - Set the condition of LaserJet 400 to Broken.
  - The LaserJet 400 has stopped working; show that in the equipment list
  - printer in room 2.01 is out of order, record its state
  near_goals:
  - Set the condition of LaserJet 400 to Worn.
  - The LaserJet 600 has stopped working; show that in the equipment list
  - The LaserJet 400 has stopped working; delete it from the equipment list
- name: n30
  steps:
  - {action: click, target: Office}
  - {action: click, target: Assets}
  - {action: click, target: Edit, row: Epson}
  - {action: click, target: More options}
  - {action: check, target: Loanable, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Tick Loanable for the asset Epson EB-200.
  - People may borrow the projector from now on
  - make the Epson available for lending
  near_goals:
  - People may no longer borrow the projector
  - Tick Insured for the asset Epson EB-200.
  - make the Dell monitor available for lending
- name: n31
  steps:
  - {action: click, target: Office}
  - {action: click, target: Assets}
  - {action: click, target: Edit, row: Dell U27}
  - {action: click, target: Purchase}
  - {action: type, target: Serial Number, value: DL-90817}
  - {action: check, target: Insured, value: 'on'}
  - {action: click, target: Save}
  goals:
  - For Dell U27, set the serial number to "DL-90817" and tick Insured.
  - The sticker on Noah's monitor says DL-90817. Correct its serial, and note that our insurance covers it.
  - 'Dell U27: s/n DL-90817, insured'
  near_goals:
  - For Dell U27, set the serial number to "DL-90817".
  - 'ThinkPad T14: s/n DL-90817, insured'
  - Rename Dell U27 to DL-90817 and tick Insured.
- name: n32
  steps:
  - {action: click, target: Office}
  - {action: click, target: Assets}
  - {action: click, target: Add}
  - {action: type, target: Name, value: BenQ GW24}
  - {action: click, target: Laptop}
  - {action: click, target: Monitor}
  - {action: click, target: × __None}
  - {action: click, target: Helen Park}
  - {action: click, target: Purchase}
  - {action: type, target: Price, value: '180'}
  - {action: click, target: Save}
  goals:
  - Add the asset "BenQ GW24", kind Monitor, holder Helen Park, price 180.
  - We bought Helen a screen, a BenQ GW24, for 180. Put it in the inventory.
  - register monitor BenQ GW24, cost 180, issued to Helen Park
  near_goals:
  - Add the asset "BenQ GW24", kind Projector, holder Helen Park, price 180.
  - We bought Ines a screen, a BenQ GW24, for 180. Put it in the inventory.
  - register monitor BenQ GW24 in room 180, issued to Helen Park
- name: n33
  steps:
  - {action: click, target: Office}
  - {action: click, target: Assets}
  - {action: check, target: LaserJet 600, value: 'on'}
  - {action: click, target: Actions}
  - {action: click, target: Write off}
  - {action: click, target: OK}
  goals:
  - Write off the asset LaserJet 600.
  - The LaserJet 600 is beyond repair, so have it written off
  - write off the printer in room 1.01
  near_goals:
  - Write off the asset LaserJet 400.
  - Delete the asset LaserJet 600.
  - write off both printers
- name: n34
  steps:
  - {action: click, target: Office}
  - {action: click, target: Assets}
  - {action: click, target: Edit, row: ThinkPad X1}
  - {action: type, target: Name, value: Sales loaner}
  - {action: click, target: Save}
  goals:
  - Rename the asset ThinkPad X1 to "Sales loaner".
  - David's laptop should be listed as Sales loaner in the inventory
  - equipment ThinkPad X1, call it Sales loaner
  near_goals:
  - Write off Sales loaner.
  - Make Sales loaner loanable.
  - Rename the asset ThinkPad T14 to "Sales loaner".
- name: n35
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Groups}
  - {action: click, target: Edit, row: wardens}
  - {action: type, target: Description, value: Two per floor}
  - {action: click, target: Save}
  goals:
  - Change the description of the group wardens to "Two per floor".
  - The blurb of the Fire wardens group should say Two per floor
  - fire wardens, describe as Two per floor
  near_goals:
  - Change the label of the group wardens to "Two per floor".
  - The blurb of the Front desk group should say Two per floor
- name: n36
  steps:
  - {action: click, target: Security}
  - {action: click, target: List Groups}
  - {action: click, target: Edit, row: reception}
  - {action: type, target: Name, value: welcome-team}
  - {action: click, target: Save}
  goals:
  - Rename the group reception to "welcome-team".
  - The reception user group is called welcome-team from now on; keep its label
  - group reception, new name welcome-team
  near_goals:
  - Add Grace to welcome-team.
  - Create a group called welcome-team.
  - Change the label of the group reception to "welcome-team".
