# Model-labelled. README.md names the application.
application: Expensify
demonstrations:
- name: '1'
  steps:
  - {action: click, target: three dot btn lucide ellipsis, row: Policy Violation Flagged}
  - {action: click, target: Hide}
  goals:
  - Hide the "Policy Violation Flagged" task in the inbox.
  - Dismiss the notice about the Olive Garden violation
  - In the Inbox, open the menu on the policy violation and click Hide.
  - Hide the inbox item Policy Violation Flagged.
  - Dismiss the notice about James Wilson's Olive Garden expense exceeding the meal limit.
  - I have dealt with the policy violation alert, so hide it.
  near_goals:
  - Review the policy violation task.
  - Dismiss the direct reimbursement reminder
  - Hide the inbox item Expense Report Submitted.
  - Forward the notice about James Wilson's Olive Garden expense exceeding the meal limit.
  - I have dealt with the policy violation alert, so unhide it.
- name: '2'
  steps:
  - {action: click, target: Reports}
  - {action: click, target: star btn lucide, row: 'Expense Report #77265596'}
  goals:
  - 'Star report #77265596.'
  - Favourite David Kim's report
  - put a star on the $9.78 report
  - 'Put a star on Expense Report #77265596.'
  - Add the October mileage report to my favorites.
  - Mark David Kim's closed $9.78 report as starred.
  near_goals:
  - 'Delete report #77265596.'
  - Favourite the reimbursed report
  - 'Put a star on Expense Report #77324820.'
  - Remove the October mileage report from my favorites.
  - Mark David Kim's closed $9.78 report as reimbursed.
- name: '3'
  steps:
  - {action: click, target: Reports}
  - {action: click, target: star btn starred lucide, row: 'Expense Report #77324820'}
  goals:
  - 'Unstar report #77324820.'
  - Take James Wilson's report out of my favourites
  - remove the star from the $855.35 report
  - Remove the star from the NYC Client Visit report.
  - James Wilson's $855.35 report should no longer be a favorite.
  - 'Mark Expense Report #77324820 as not starred.'
  near_goals:
  - 'Unstar report #77321220.'
  - Submit James Wilson's report
  - Remove the comment from the NYC Client Visit report.
  - Michael Park's $1,302.18 report should no longer be a favorite.
  - 'Mark Expense Report #77324820 as starred.'
- name: '4'
  steps:
  - {action: click, target: Review, row: M}
  - {action: click, target: Submit}
  goals:
  - Submit the Engineering Tools - December report.
  - Send Michael's engineering tools report off for approval
  - Review the Engineering Tools item in my inbox and submit it
  - Open the report Engineering Tools - December and submit it.
  - Send the December engineering tools report in for approval.
  - Michael Park's $1,302.18 report is complete, so submit it.
  near_goals:
  - Reject the Engineering Tools - December report.
  - Submit the NYC Client Visit report
  - Open the report Engineering Tools - December and reject it.
  - Send the October mileage report in for approval.
  - Michael Park's $1,302.18 report is complete, so submit it and star it.
- name: '6'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Categories}
  - {action: click, target: green, row: 'Travel: Car Rental'}
  goals:
  - 'Disable the Travel: Car Rental category.'
  - People shouldn't be able to file under car rental any more, switch it off
  - turn off car rental category
  near_goals:
  - 'Disable the Travel: Hotel category.'
  - Enable the car rental category
- name: '7'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Tags}
  - {action: click, target: green, row: Project Beta}
  goals:
  - Disable the Project Beta tag.
  - Project Beta is over, so switch its tag off
  - deactivate tag Project Beta
  near_goals:
  - Disable the Project Alpha tag.
  - Change Project Beta's GL code
- name: '8'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: People}
  - {action: select, target: 'Lisa Thompson | lisa.thompson@acmecorp.com #1', value: Auditor}
  goals:
  - Change Lisa Thompson's role to Auditor.
  - Make Lisa an auditor
  - EMP-6234 needs the auditor role in the workspace
  - In People, set the role of Lisa Thompson to Auditor.
  - Lisa will be checking our books, so make Lisa an auditor.
  - Give lisa.thompson@acmecorp.com auditor rights.
  near_goals:
  - Make Lisa an admin
  - Change David Kim's role to Auditor.
  - In People, set the role of Lisa Thompson to Admin.
  - Emily will be checking our books, so make Emily an auditor.
  - Revoke lisa.thompson@acmecorp.com's auditor rights.
- name: '9'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: People}
  - {action: select, target: 'David Kim | david.kim@acmecorp.com #2', value: Emily Rodriguez}
  goals:
  - Set David Kim's manager to Emily Rodriguez.
  - David reports to Emily now
  - In People, put David Kim under Emily
  - Choose Emily Rodriguez as the manager of David Kim.
  - After the reorganization, David should report to Emily Rodriguez.
  - Assign Emily Rodriguez as supervisor for employee EMP-7891.
  near_goals:
  - Emily reports to David now
  - Set David Kim's manager to Michael Park.
  - Choose David Kim as the manager of Emily Rodriguez.
  - After the reorganization, David should report to James Wilson.
  - Assign Emily Rodriguez as supervisor for employee EMP-6234.
- name: '10'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Report Fields}
  - {action: click, target: btn outline lucide trash, row: Trip End Date (date)}
  goals:
  - Delete the Trip End Date report field.
  - Reports shouldn't ask when the trip ended; remove that field
  - drop Trip End Date from report fields
  - In Report Fields, delete Trip End Date.
  - Reports no longer need the trip end date field, so get rid of it.
  - Remove "Trip End Date" from the custom fields on reports.
  near_goals:
  - Delete the Project Code report field.
  - Make Trip End Date required
  - In Report Fields, delete Trip Start Date.
  - Reports no longer need the trip end date field, so make it optional.
  - Add "Trip End Date" to the custom fields on reports.
- name: '11'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Tax}
  - {action: check, target: VAT | 20%, value: 'on'}
  goals:
  - Make VAT the default tax rate.
  - Use the 20% tax by default
  - 'default tax: VAT'
  - In the Tax settings, set VAT as the default.
  - Use the 20% tax rate by default.
  - Change the default rate from No Tax to VAT.
  near_goals:
  - Disable the VAT rate.
  - Use the 8.25% tax by default
  - In the Tax settings, set Sales Tax as the default.
  - Use the 8.25% tax rate by default.
  - Change the default rate from VAT to No Tax.
- name: '12'
  steps:
  - {action: click, target: Settings}
  - {action: check, target: ACH, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Set the reimbursement method to ACH.
  - Pay employees back through ACH from now on
  - In Basics choose ACH and save.
  - Select ACH under Reimbursement and save.
  - Start paying employees back by ACH transfer.
  - Switch the Acme Corp Expenses workspace to ACH reimbursements.
  near_goals:
  - Set reimbursement to No Reimbursement.
  - Pay employees back manually
  - Select Manual under Reimbursement and save.
  - Stop paying employees back by ACH transfer.
  - Switch the Acme Corp Expenses workspace to ACH reimbursements in EUR.
- name: '13'
  steps:
  - {action: click, target: Expenses}
  - {action: click, target: Office Depot}
  - {action: click, target: toggle track thumb}
  - {action: click, target: Save}
  goals:
  - Mark the Office Depot expense as billable.
  - The standing desk converter should be billable
  - make the $89.99 expense billable
  - Turn on Billable for the Office Depot expense.
  - The client is paying for the Office Depot purchase, so flag it as billable.
  - Set the $89.99 Office Depot charge to billable.
  near_goals:
  - Mark the Office Depot expense as non-reimbursable.
  - The Lyft ride should be billable
  - Turn off Billable for the Office Depot expense.
  - The client is paying for the Starbucks purchase, so flag it as billable.
  - Set the $89.99 Office Depot charge to reimbursable.
- name: '14'
  steps:
  - {action: click, target: Expenses}
  - {action: click, target: Starbucks}
  - {action: type, target: Amount ($), value: '14.20'}
  - {action: click, target: Save}
  goals:
  - Change the Starbucks expense's amount to 14.20.
  - That coffee meeting actually cost $14.20, fix it
  - 'Starbucks Dec 5: correct to 14.20'
  - Set the amount of the Starbucks expense to $14.20.
  - I forgot the tip; correct the Starbucks total to 14.20.
  - Update the expense for the coffee meeting with a prospect so that it comes to 14.20.
  near_goals:
  - Add a new Starbucks expense of 14.20.
  - That coffee meeting actually cost $12.40, fix it
  - Set the amount of the Starbucks expense to $12.40.
  - I forgot the tip; correct the Lyft total to 14.20.
  - Create an expense for a coffee meeting with a prospect so that it comes to 14.20.
- name: '15'
  steps:
  - {action: click, target: Expenses}
  - {action: click, target: Lyft}
  - {action: select, target: Tag, value: 'Client: Globex'}
  - {action: type, target: Description, value: Ride to Globex HQ}
  - {action: click, target: Save}
  goals:
  - 'Tag the Lyft expense Client: Globex and set its description to "Ride to Globex HQ".'
  - Describe the Dec 4 ride as Ride to Globex HQ and tag it for Globex
  - 'Lyft: Globex tag, description ''Ride to Globex HQ'''
  near_goals:
  - 'Tag the Lyft expense Client: Initech and describe it as "Ride to Globex HQ".'
  - 'Uber: Globex tag, description Ride to Globex HQ'
- name: '16'
  steps:
  - {action: click, target: Reports}
  - {action: click, target: New Report}
  - {action: type, target: Report Name, value: December rides}
  - {action: check, target: Lyft 2024-12-04 $19.75, value: 'on'}
  - {action: click, target: Create Report}
  goals:
  - Create a report "December rides" containing the Lyft expense.
  - Put my $19.75 Lyft trip in a new report called December rides
  - new report December rides, with just Lyft
  - Create a new report named December rides and include the unreported Lyft expense.
  - Put the $19.75 Lyft trip on a fresh report called 'December rides'.
  - Start a "December rides" report with my Lyft charge from 2024-12-04.
  near_goals:
  - Create a report "December rides" with the Lyft and Starbucks expenses.
  - Make an empty report called December rides
  - Create a new report named December rides and include the unreported Starbucks expense.
  - Put the $19.75 Lyft trip on a fresh report called 'November rides'.
  - Start and submit a "December rides" report with my Lyft charge from 2024-12-04.
- name: '17'
  steps:
  - {action: click, target: Review, row: Expense Report Submitted}
  - {action: type, target: Add a comment, value: Please attach the hotel folio}
  - {action: click, target: Add Comment}
  goals:
  - Comment "Please attach the hotel folio" on the NYC Client Visit report.
  - 'Leave James a note on his New York report: Please attach the hotel folio'
  - On the report James Wilson submitted, write 'Please attach the hotel folio'
  - Add the comment 'Please attach the hotel folio' to NYC Client Visit - November 2024.
  - Leave a note on James Wilson's NYC report saying "Please attach the hotel folio".
  - 'Respond to the $855.35 report with the message: Please attach the hotel folio'
  near_goals:
  - Comment "Please attach the hotel folio" on the Engineering Tools report.
  - Reject James's NYC report with the reason Please attach the hotel folio
  - Add the comment 'Please attach the hotel receipt' to NYC Client Visit - November 2024.
  - Leave a note on Michael Park's tools report saying "Please attach the hotel folio".
  - 'Reject the $855.35 report with the message: Please attach the hotel folio'
- name: '18'
  steps:
  - {action: click, target: Settings}
  - {action: type, target: Workspace Name, value: Acme Global Spend}
  - {action: select, target: Output Currency, value: EUR}
  - {action: click, target: Save}
  goals:
  - Rename the workspace to "Acme Global Spend" and set the output currency to EUR.
  - Call the workspace Acme Global Spend and have it report in euros
  - 'workspace: Acme Global Spend, EUR'
  - Set the Workspace Name to Acme Global Spend and the Output Currency to EUR.
  - Have the workspace report in euros, and call it 'Acme Global Spend'.
  - We are expanding to Europe, so update the workspace with the name "Acme Global Spend" and EUR as its currency.
  near_goals:
  - Rename the workspace to Acme Global Spend with GBP as currency.
  - Create a new workspace "Acme Global Spend" in euros
  - Set the Workspace Name to Acme Global Spend and the Output Currency to GBP.
  - Have the workspace report in euros, and call it 'Acme Global Travel'.
  - We are expanding to Europe, so create a workspace with the name "Acme Global Spend" and EUR as its currency.
- name: '19'
  steps:
  - {action: click, target: Settings}
  - {action: type, target: Max Expense Age (days), value: '60'}
  - {action: type, target: Max Expense Amount ($), value: '2500'}
  - {action: click, target: Save}
  goals:
  - Set Max Expense Age to 60 days and Max Expense Amount to 2500.
  - Don't allow expenses older than 60 days or above $2,500
  - 'Tighten the limits: 2500 dollars, 60 days'
  - Enter 2500 as the Max Expense Amount and 60 as the Max Expense Age.
  - Cap expenses at $2500 and accept none older than 60 days.
  - Our new policy is an age limit of 60 days and a maximum amount of 2500 dollars; apply it.
  near_goals:
  - Set Max Expense Age to 30 days and Max Expense Amount to 2500.
  - Cap expenses at $2,500, leaving the age limit alone
  - Enter 60 as the Max Expense Amount and 2500 as the Max Expense Age.
  - Cap expenses at $2500 and accept none older than 90 days.
  - Our new policy is an age limit of 60 days and a receipt threshold of 2500 dollars; apply it.
- name: '20'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Categories}
  - {action: type, target: 'Office Supplies #1', value: '6250'}
  goals:
  - Change the GL code of Office Supplies to 6250.
  - Book office supplies to ledger code 6250
  - 'Categories: Office Supplies GL 6250'
  - In Categories, set the GL code for Office Supplies to 6250.
  - Map the Office Supplies category to general ledger account 6250.
  - Accounting wants office supplies booked under GL 6250, so update the category.
  near_goals:
  - Set the payroll code of Office Supplies to 6250.
  - Book equipment to ledger code 6250
  - In Categories, set the payroll code for Office Supplies to 6250.
  - Map the Meals & Entertainment category to general ledger account 6250.
  - Accounting wants office supplies booked under GL 6520, so update the category.
- name: '21'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Distance and Time}
  - {action: type, target: Rate (cents per unit), value: '42'}
  - {action: select, target: Unit, value: km}
  - {action: click, target: Save}
  goals:
  - Set the distance rate to 42 cents and the unit to km.
  - Reimburse driving at 42 cents per kilometre
  - 'mileage rate: 42c/km'
  - Under Distance and Time, choose km as the unit and 42 cents as the rate.
  - Reimburse driving at 42 cents per kilometer.
  - Switch mileage from miles to kilometers and pay 42 cents for each.
  near_goals:
  - Reimburse driving at 42 cents per mile
  - Set the distance rate to 24 cents per km.
  - Under Distance and Time, choose mi as the unit and 42 cents as the rate.
  - Reimburse driving at 24 cents per kilometer.
  - Switch mileage from kilometers to miles and pay 42 cents for each.
- name: '22'
  steps:
  - {action: click, target: Expenses}
  - {action: click, target: New Expense}
  - {action: click, target: Expense}
  - {action: type, target: Merchant name, value: Staples}
  - {action: type, target: '0.00', value: '34.10'}
  - {action: select, target: Category, value: Office Supplies}
  - {action: click, target: Save}
  goals:
  - Create an expense for merchant "Staples", amount 34.10, category Office Supplies.
  - I spent $34.10 on office supplies at Staples, log it
  - 'new expense: Staples, 34.10, Office Supplies'
  - Add a new expense in the Office Supplies category, with merchant Staples and amount 34.10.
  - I spent $34.10 at Staples; log it under Office Supplies.
  - Record an office supplies purchase of 34.10 from 'Staples'.
  near_goals:
  - Log $34.10 at Staples under Equipment
  - Create a billable Staples expense of 34.10 in Office Supplies.
  - Add a new expense in the Travel category, with merchant Staples and amount 34.10.
  - I spent $43.10 at Staples; log it under Office Supplies.
  - Record a billable office supplies purchase of 34.10 from 'Staples'.
- name: '24'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: People}
  - {action: select, target: 'James Wilson | james.wilson@acmecorp.com #1', value: Admin}
  - {action: select, target: 'Michael Park | michael.park@acmecorp.com #2', value: James Wilson}
  goals:
  - Make James Wilson an Admin and set him as Michael Park's manager.
  - Promote James to admin; Michael reports to him now
  - 'James: admin role. Michael''s manager: James.'
  - Set Michael Park's manager to James Wilson, and change James's role to Admin.
  - 'James Wilson was promoted: give James admin rights and have Michael Park report to James.'
  - Appoint James Wilson as an administrator and as the supervisor of Michael.
  near_goals:
  - Make Michael Park an Admin and set him as James Wilson's manager.
  - Make James an auditor; Michael reports to him now
  - Set James Wilson's manager to Michael Park, and change James's role to Admin.
  - 'James Wilson was promoted: give James auditor rights and have Michael Park report to James.'
  - Appoint James Wilson as an administrator and as the supervisor of David.
- name: '25'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Tags}
  - {action: click, target: green, row: Conference}
  - {action: click, target: Tax}
  - {action: check, target: Sales Tax | 8.25%, value: 'on'}
  goals:
  - Disable the Conference tag and make Sales Tax the default rate.
  - Switch off the conference tag, then default to the 8.25% tax
  - Conference tag off, Sales Tax as default
  - Set Sales Tax as the default tax rate and turn off the tag Conference.
  - Deactivate the Conference tag, then use the 8.25% rate by default.
  - The event is over, so switch off the Conference tag; also default to Sales Tax.
  near_goals:
  - Disable the Conference tag and make VAT the default.
  - Internal tag off, Sales Tax as default
  - Set Sales Tax as the default tax rate and turn on the tag Conference.
  - Deactivate the Conference tag, then use the 20% rate by default.
  - The event is over, so delete the Conference tag; also default to Sales Tax.
- name: '26'
  kind: compares
  steps:
  - {action: click, target: Reports}
  - {action: click, target: star btn lucide, row: 'Expense Report #77265599'}
  goals:
  - Star the report with the highest total.
  - Favourite the most expensive report
  - star the only report over $1,000
  near_goals:
  - Star the report with the lowest total.
  - Export the most expensive report
- name: '27'
  kind: every
  steps:
  - {action: click, target: Reports}
  - {action: click, target: star btn starred lucide, row: 'Expense Report #77324820'}
  - {action: click, target: star btn starred lucide}
  goals:
  - Unstar all starred reports.
  - Clear every favourite in Reports
  - No report should have a star any more
  near_goals:
  - Star all reports.
  - Delete every starred report
- name: '28'
  kind: every
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Tags}
  - {action: click, target: green, row: 'Client: Globex'}
  - {action: click, target: green, row: 'Client: Initech'}
  goals:
  - Disable every Client tag.
  - Switch off all tags that stand for a client
  - Any tag starting with "Client:" should be turned off
  near_goals:
  - Disable every Project tag.
  - Delete all the client tags
- name: '30'
  kind: visit
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Connections}
  goals:
  - Open the Connections settings.
  - Show me the workspace's integrations
  - go to Settings > Connections
  - Go to Connections in Settings.
  - Show me the workspace's integrations page.
  - I want to look at our connections.
  near_goals:
  - Open Export Formats.
  - Connect QuickBooks
  - Go to Categories in Settings.
  - Show me the workspace's members page.
  - I want to remove our connections.
- name: '31'
  kind: visit
  steps:
  - {action: click, target: Expenses}
  - {action: click, target: view toggle btn lucide layout grid}
  goals:
  - Show expenses in grid view.
  - Lay my expenses out as a grid
  - expenses, grid layout
  - Switch the Expenses page to the grid view.
  - Lay out my expenses as tiles.
  - Display the expenses in a grid.
  near_goals:
  - Show expenses in receipt view.
  - Show reports as a grid
  - Switch the Expenses page to the list view.
  - Lay out my reports as tiles.
  - Display the expenses in a grid, sorted by amount.
- name: '32'
  kind: question
  steps:
  - {action: click, target: Reports}
  goals:
  - How many reports are there?
  - What's the number of expense reports
  answer: '5'
- name: '33'
  kind: question
  steps:
  - {action: click, target: Settings}
  - {action: click, target: People}
  goals:
  - Who is David Kim's manager?
  - Who does David report to?
  answer: James Wilson
- name: '34'
  steps:
  - {action: click, target: Settings}
  - {action: select, target: form select, value: Monthly}
  - {action: click, target: Save}
  goals:
  - Set Auto-Reporting to Monthly.
  - Have reports created automatically once a month
  - 'auto-reporting: monthly instead of weekly'
  - Change the auto-reporting frequency to Monthly and save.
  - Have the workspace create reports automatically once a month.
  - We close our books each month, so turn on monthly automatic reporting.
  near_goals:
  - Set Auto-Reporting to Daily.
  - Have reports created automatically per trip
  - Change the auto-reporting frequency to Weekly and save.
  - Have the workspace pay reports automatically once a month.
  - We close our books each month, so turn off monthly automatic reporting.
