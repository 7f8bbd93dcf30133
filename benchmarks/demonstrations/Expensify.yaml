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
  near_goals:
  - Review the policy violation task.
  - Dismiss the direct reimbursement reminder
- name: '2'
  steps:
  - {action: click, target: Reports}
  - {action: click, target: star btn lucide, row: 'Expense Report #77265596'}
  goals:
  - 'Star report #77265596.'
  - Favourite David Kim's report
  - put a star on the $9.78 report
  near_goals:
  - 'Delete report #77265596.'
  - Favourite the reimbursed report
- name: '3'
  steps:
  - {action: click, target: Reports}
  - {action: click, target: star btn starred lucide, row: 'Expense Report #77324820'}
  goals:
  - 'Unstar report #77324820.'
  - Take James Wilson's report out of my favourites
  - remove the star from the $855.35 report
  near_goals:
  - 'Unstar report #77321220.'
  - Submit James Wilson's report
- name: '4'
  steps:
  - {action: click, target: Review, row: M}
  - {action: click, target: Submit}
  goals:
  - Submit the Engineering Tools - December report.
  - Send Michael's engineering tools report off for approval
  - Review the Engineering Tools item in my inbox and submit it
  near_goals:
  - Reject the Engineering Tools - December report.
  - Submit the NYC Client Visit report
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
  near_goals:
  - Make Lisa an admin
  - Change David Kim's role to Auditor.
- name: '9'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: People}
  - {action: select, target: 'David Kim | david.kim@acmecorp.com #2', value: Emily Rodriguez}
  goals:
  - Set David Kim's manager to Emily Rodriguez.
  - David reports to Emily now
  - In People, put David Kim under Emily
  near_goals:
  - Emily reports to David now
  - Set David Kim's manager to Michael Park.
- name: '10'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Report Fields}
  - {action: click, target: btn outline lucide trash, row: Trip End Date (date)}
  goals:
  - Delete the Trip End Date report field.
  - Reports shouldn't ask when the trip ended; remove that field
  - drop Trip End Date from report fields
  near_goals:
  - Delete the Project Code report field.
  - Make Trip End Date required
- name: '11'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Tax}
  - {action: check, target: VAT | 20%, value: 'on'}
  goals:
  - Make VAT the default tax rate.
  - Use the 20% tax by default
  - 'default tax: VAT'
  near_goals:
  - Disable the VAT rate.
  - Use the 8.25% tax by default
- name: '12'
  steps:
  - {action: click, target: Settings}
  - {action: check, target: ACH, value: 'on'}
  - {action: click, target: Save}
  goals:
  - Set the reimbursement method to ACH.
  - Pay employees back through ACH from now on
  - In Basics choose ACH and save.
  near_goals:
  - Set reimbursement to No Reimbursement.
  - Pay employees back manually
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
  near_goals:
  - Mark the Office Depot expense as non-reimbursable.
  - The Lyft ride should be billable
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
  near_goals:
  - Add a new Starbucks expense of 14.20.
  - That coffee meeting actually cost $12.40, fix it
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
  near_goals:
  - Create a report "December rides" with the Lyft and Starbucks expenses.
  - Make an empty report called December rides
- name: '17'
  steps:
  - {action: click, target: Review, row: Expense Report Submitted}
  - {action: type, target: Add a comment, value: Please attach the hotel folio}
  - {action: click, target: Add Comment}
  goals:
  - Comment "Please attach the hotel folio" on the NYC Client Visit report.
  - 'Leave James a note on his New York report: Please attach the hotel folio'
  - On the report James Wilson submitted, write 'Please attach the hotel folio'
  near_goals:
  - Comment "Please attach the hotel folio" on the Engineering Tools report.
  - Reject James's NYC report with the reason Please attach the hotel folio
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
  near_goals:
  - Rename the workspace to Acme Global Spend with GBP as currency.
  - Create a new workspace "Acme Global Spend" in euros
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
  near_goals:
  - Set Max Expense Age to 30 days and Max Expense Amount to 2500.
  - Cap expenses at $2,500, leaving the age limit alone
- name: '20'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Categories}
  - {action: type, target: 'Office Supplies #1', value: '6250'}
  goals:
  - Change the GL code of Office Supplies to 6250.
  - Book office supplies to ledger code 6250
  - 'Categories: Office Supplies GL 6250'
  near_goals:
  - Set the payroll code of Office Supplies to 6250.
  - Book equipment to ledger code 6250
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
  near_goals:
  - Reimburse driving at 42 cents per mile
  - Set the distance rate to 24 cents per km.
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
  near_goals:
  - Log $34.10 at Staples under Equipment
  - Create a billable Staples expense of 34.10 in Office Supplies.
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
  near_goals:
  - Make Michael Park an Admin and set him as James Wilson's manager.
  - Make James an auditor; Michael reports to him now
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
  near_goals:
  - Disable the Conference tag and make VAT the default.
  - Internal tag off, Sales Tax as default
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
  near_goals:
  - Open Export Formats.
  - Connect QuickBooks
- name: '31'
  kind: visit
  steps:
  - {action: click, target: Expenses}
  - {action: click, target: view toggle btn lucide layout grid}
  goals:
  - Show expenses in grid view.
  - Lay my expenses out as a grid
  - expenses, grid layout
  near_goals:
  - Show expenses in receipt view.
  - Show reports as a grid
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
  near_goals:
  - Set Auto-Reporting to Daily.
  - Have reports created automatically per trip
