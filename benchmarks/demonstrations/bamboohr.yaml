# Model-labelled. README.md names the application.
application: bamboohr
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Time Off}
  - {action: click, target: Approve, row: DP}
  goals:
  - Approve David Park's time off request.
  - Let David take his spring break in April
  - OK the April 14–17 vacation
  near_goals:
  - Deny David Park's time off request.
  - Approve Mike Adams's vacation
- name: '2'
  steps:
  - {action: click, target: Time Off}
  - {action: click, target: Deny, row: MA}
  goals:
  - Deny Mike Adams's time off request.
  - Turn down the May 1–5 vacation
  - Sales is short-staffed in May, so reject Mike's leave.
  near_goals:
  - Approve Mike Adams's request.
  - Turn down the April 14–17 vacation
- name: '3'
  steps:
  - {action: click, target: Files}
  - {action: click, target: Delete, row: W2_2025.pdf}
  - {action: click, target: OK}
  goals:
  - Delete the file W2_2025.pdf.
  - Remove the 2025 W2 tax form
  - In Files, click Delete on the W2 and confirm
  near_goals:
  - Download W2_2025.pdf.
  - Remove the employee handbook file
- name: '4'
  steps:
  - {action: click, target: '6'}
  - {action: click, target: Mark All Read}
  goals:
  - Mark all notifications as read.
  - Clear my unread alerts
  - Open the bell and hit Mark All Read
  near_goals:
  - Delete all notifications.
  - Mark only the Janet Lewis notification as read
- name: '5'
  steps:
  - {action: click, target: lucide, row: Janet Lewis applied for the Software Engineer opening.}
  goals:
  - Dismiss the notification that Janet Lewis applied for Software Engineer.
  - Clear the item about Janet's application from my home feed
  - seen the Janet Lewis alert, dismiss it
  near_goals:
  - Reject Janet Lewis's application.
  - Dismiss the notification about David Park's vacation
- name: '8'
  steps:
  - {action: click, target: People}
  - {action: click, target: AG Amy Granger HR Coordinator Human Resources}
  - {action: click, target: Notes}
  - {action: click, target: lucide trash}
  - {action: click, target: OK}
  goals:
  - Delete the note on Amy Granger's profile.
  - Remove what I wrote in the HR Coordinator's notes
  - 'Amy Granger > Notes: trash the note'
  near_goals:
  - Edit the note on Amy Granger's profile.
  - Remove the note on Brandon Bell
- name: '9'
  kind: visit
  steps:
  - {action: click, target: Reports}
  - {action: click, target: Run Report, row: Employee Turnover}
  goals:
  - Run the Employee Turnover report.
  - Show me the report on turnover rates over time
  - pull up turnover in Reports
  near_goals:
  - Run the Headcount report.
  - Delete the turnover report
- name: '11'
  steps:
  - {action: click, target: Request Time Off}
  - {action: select, target: Time Off Type, value: Sick}
  - {action: type, target: Start Date, value: '2027-01-11'}
  - {action: type, target: End Date, value: '2027-01-12'}
  - {action: type, target: Add a note, value: Dental surgery}
  - {action: click, target: Submit Request}
  goals:
  - Request Sick time off from 2027-01-11 to 2027-01-12 with the note "Dental surgery".
  - 'I''ll be out sick January 11 and 12, 2027; note: Dental surgery'
  - book sick leave 11–12 Jan 2027, "Dental surgery"
  near_goals:
  - Request Personal time off from 2027-01-11 to 2027-01-12 with the note "Dental surgery".
  - Book sick leave January 11 to 15, 2027, note Dental surgery
- name: '12'
  steps:
  - {action: click, target: Request Time Off}
  - {action: type, target: Start Date, value: '2027-02-05'}
  - {action: type, target: End Date, value: '2027-02-05'}
  - {action: type, target: Hours Per Day, value: '4'}
  - {action: click, target: Submit Request}
  goals:
  - Request Vacation on 2027-02-05 with 4 hours per day.
  - Book me four hours of vacation on February 5, 2027
  - half day (4h) vacation, 5 Feb 2027
  near_goals:
  - Request a full 8-hour Vacation day on 2027-02-05.
  - Book four hours of sick leave on February 5, 2027
- name: '13'
  steps:
  - {action: click, target: New...}
  - {action: click, target: New Employee}
  - {action: type, target: First name, value: Lena}
  - {action: type, target: Last name, value: Okafor}
  - {action: type, target: employee@company.com, value: lokafor@example.com}
  - {action: type, target: Hire Date *, value: '2027-02-01'}
  - {action: select, target: Department, value: Finance}
  - {action: click, target: Add Employee}
  goals:
  - Add a new employee Lena Okafor, lokafor@example.com, hire date 2027-02-01, department Finance.
  - '"Lena" "Okafor" joins Finance on February 1, 2027. Set her up with the email lokafor@example.com.'
  - onboard Lena Okafor (lokafor@example.com), finance, starting 1 Feb 2027
  near_goals:
  - Add employee Lena Okafor, lokafor@example.com, hired 2027-02-01, in Sales.
  - Onboard Lena Okafor, lokafor@example.com, in Finance at the New York Office from 1 Feb 2027
- name: '14'
  steps:
  - {action: click, target: New...}
  - {action: click, target: New Announcement}
  - {action: type, target: Announcement title, value: Office closed Monday}
  - {action: type, target: Write your announcement..., value: The heating is being replaced.}
  - {action: check, target: Pin this announcement to the top, value: 'on'}
  - {action: click, target: Post Announcement}
  goals:
  - Post a pinned announcement titled "Office closed Monday" with the body "The heating is being replaced."
  - Tell the company Office closed Monday, with the text The heating is being replaced. Keep it at the top.
  - announce "Office closed Monday" / "The heating is being replaced." and pin it
  near_goals:
  - Post an unpinned announcement "Office closed Monday" with the body "The heating is being replaced."
  - Pin an announcement titled "The heating is being replaced." with the body "Office closed Monday"
- name: '15'
  steps:
  - {action: click, target: Hiring}
  - {action: click, target: New Job Opening}
  - {action: type, target: e.g. Senior Software Engineer, value: Support Lead}
  - {action: select, target: Department, value: Customer Support}
  - {action: select, target: Location, value: Remote}
  - {action: click, target: Create Job Opening}
  goals:
  - Create a job opening "Support Lead" in Customer Support, location Remote.
  - We're hiring a remote Support Lead for the customer support team; post the role
  - 'new vacancy: Support Lead, Customer Support, remote'
  near_goals:
  - Create a job opening "Support Lead" in Customer Support at the New York Office.
  - Post a remote Support Lead role in Customer Support with Amy Granger as hiring manager
- name: '16'
  steps:
  - {action: click, target: Hiring}
  - {action: click, target: Marketing Manager}
  - {action: click, target: Add Candidate}
  - {action: type, target: First Name, value: Ravi}
  - {action: type, target: Last Name, value: Menon}
  - {action: type, target: Email, value: ravi@example.org}
  - {action: click, target: Add Candidate}
  goals:
  - Add candidate Ravi Menon, ravi@example.org, to the Marketing Manager opening.
  - Ravi Menon (ravi@example.org) applied to be our marketing manager, log him
  - Under Hiring > Marketing Manager add applicant "Ravi" "Menon", "ravi@example.org"
  near_goals:
  - Add candidate Ravi Menon, ravi@example.org, to the Software Engineer opening.
  - Add Ravi Menon (ravi@example.org) as an employee with the title Marketing Manager
- name: '17'
  steps:
  - {action: click, target: Reports}
  - {action: click, target: Create Custom Report}
  - {action: type, target: e.g. Q1 Headcount by Department, value: Remote Headcount}
  - {action: type, target: 'What does this report show?', value: Staff working from home}
  - {action: click, target: Create Report}
  goals:
  - Create a custom report "Remote Headcount" with the description "Staff working from home".
  - Make my own report called Remote Headcount, described as Staff working from home
  - 'new report: Remote Headcount — Staff working from home'
  near_goals:
  - Rename the Headcount report to "Remote Headcount", description "Staff working from home".
  - Create a report "Staff working from home" described as "Remote Headcount"
- name: '18'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Departments}
  - {action: click, target: Add Department}
  - {action: type, target: Department name, value: Legal}
  - {action: click, target: Add}
  goals:
  - Add a department named Legal.
  - We have a new team, "Legal"; put it in the department list
  - Settings > Departments, add Legal
  near_goals:
  - Add a location named Legal.
  - Rename the Finance department to Legal
- name: '19'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Departments}
  - {action: click, target: lucide pen, row: Operations}
  - {action: type, target: Sandra Wilson | 2, value: Business Ops}
  - {action: click, target: lucide check}
  goals:
  - Rename the Operations department to "Business Ops".
  - Sandra Wilson's department is now called Business Ops
  - 'dept name: Operations -> Business Ops'
  near_goals:
  - Add a department "Business Ops".
  - Rename Dorothy Chou's department to Business Ops
- name: '20'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Locations}
  - {action: click, target: Add Location}
  - {action: type, target: Location name, value: Austin Hub}
  - {action: type, target: Address, value: 40 Congress Ave}
  - {action: click, target: Add}
  goals:
  - Add a location "Austin Hub" with the address "40 Congress Ave".
  - We opened an office, Austin Hub, at 40 Congress Ave. Add it.
  - new work site Austin Hub, 40 Congress Ave
  near_goals:
  - Change the New York Office to "Austin Hub" at "40 Congress Ave".
  - Add the office Austin Hub at 400 Congress Ave
- name: '21'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Edit Company Info}
  - {action: type, target: Company Name, value: Efficient Offices Inc}
  - {action: click, target: Save Changes}
  goals:
  - Change the company name to "Efficient Offices Inc".
  - We've rebranded as Efficient Offices Inc, update it
  - Edit Company Info, name Efficient Offices Inc, save
  near_goals:
  - Rename San Francisco HQ to "Efficient Offices Inc".
  - Change the company name to Efficient Offices LLC
- name: '22'
  steps:
  - {action: click, target: People}
  - {action: click, target: BB Brandon Bell HR Specialist Human Resources}
  - {action: click, target: Notes}
  - {action: click, target: Add Note}
  - {action: type, target: Write a note, value: Interested in a payroll role}
  - {action: click, target: Save}
  goals:
  - Add the note "Interested in a payroll role" to Brandon Bell.
  - 'Jot down on the HR Specialist''s record: Interested in a payroll role'
  - 'note for Brandon Bell''s file: Interested in a payroll role'
  near_goals:
  - Add the note "Interested in a payroll role" to Amy Granger.
  - Give Brandon Bell the goal Interested in a payroll role
- name: '23'
  steps:
  - {action: click, target: People}
  - {action: click, target: AG Amy Granger HR Coordinator Human Resources}
  - {action: click, target: Performance}
  - {action: click, target: Add Goal}
  - {action: type, target: Title, value: Finish SHRM course}
  - {action: type, target: Due Date, value: '2027-06-30'}
  - {action: click, target: Save Goal}
  goals:
  - Add a goal "Finish SHRM course" for Amy Granger, due 2027-06-30.
  - Amy Granger's new performance objective is Finish SHRM course, by June 30, 2027
  - 'goal for the HR Coordinator: Finish SHRM course, deadline 30 June 2027'
  near_goals:
  - Add a goal "Finish SHRM course" for Amy Granger, due 2027-03-30.
  - Give Brandon Bell the goal Finish SHRM course, due June 30, 2027
- name: '24'
  steps:
  - {action: click, target: My Info}
  - {action: hover, target: charlotte@gmail.com}
  - {action: click, target: lucide pen}
  - {action: type, target: Home Email, value: cda@example.net}
  - {action: click, target: lucide check}
  goals:
  - Change my Home Email to cda@example.net.
  - My personal email is now "cda@example.net"
  - In My Info replace charlotte@gmail.com with cda@example.net
  near_goals:
  - Change my Work Email to cda@example.net.
  - Set Amy Granger's home email to cda@example.net
- name: '25'
  steps:
  - {action: click, target: Time Off}
  - {action: click, target: Approve, row: DP}
  - {action: click, target: Deny}
  goals:
  - Approve David Park's request and deny Mike Adams's.
  - Say yes to the April vacation and no to the May one
  - 'time off: David approved, Mike rejected'
  near_goals:
  - Deny David Park's request and approve Mike Adams's.
  - Approve both pending vacations
- name: '27'
  steps:
  - {action: click, target: Files}
  - {action: click, target: Delete, row: Employment_Contract_Brandon_Bell.pdf}
  - {action: click, target: OK}
  - {action: click, target: Settings}
  - {action: click, target: Departments}
  - {action: click, target: Add Department}
  - {action: type, target: Department name, value: Research}
  - {action: click, target: Add}
  goals:
  - Delete Brandon Bell's employment contract file and add a department named Research.
  - Remove Brandon's contract PDF, then set up a "Research" department
  - 'two things: trash Employment_Contract_Brandon_Bell.pdf; new dept Research'
  near_goals:
  - Delete Charlotte Abbott's contract file and add a department named Research.
  - Remove Brandon's contract PDF and add a location called Research
- name: '28'
  kind: compares
  steps:
  - {action: click, target: Time Off}
  - {action: click, target: Approve, row: MA}
  goals:
  - Approve the pending time off request with the most hours.
  - Sign off on the longest leave that's waiting
  - of the pending requests, OK the bigger one
  near_goals:
  - Approve the pending request with the fewest hours.
  - Reject the longest leave that's waiting
- name: '29'
  kind: compares
  steps:
  - {action: click, target: Time Off}
  - {action: click, target: Deny, row: DP}
  goals:
  - Deny the pending time off request that starts earliest.
  - Turn down whichever waiting leave comes first in the calendar
  - reject the pending request with the earlier start date
  near_goals:
  - Deny the pending request that starts latest.
  - Approve whichever waiting leave comes first
- name: '30'
  kind: compares
  steps:
  - {action: click, target: Files}
  - {action: click, target: Delete, row: Company_Benefits_Guide_2026.pdf}
  - {action: click, target: OK}
  goals:
  - Delete the largest file.
  - Free up space by removing the biggest document
  - in Files, trash whatever has the most MB
  near_goals:
  - Delete the smallest file.
  - Download the biggest document
- name: '31'
  kind: compares
  steps:
  - {action: click, target: Files}
  - {action: click, target: Delete, row: Employment_Contract_Charlotte_Abbott.pdf}
  - {action: click, target: OK}
  goals:
  - Delete the file with the oldest upload date.
  - Remove the document we've had the longest
  - trash the earliest uploaded file
  near_goals:
  - Delete the most recently uploaded file.
  - Download our oldest document
- name: '32'
  kind: every
  steps:
  - {action: click, target: Time Off}
  - {action: click, target: Approve, row: DP}
  - {action: click, target: Approve}
  goals:
  - Approve all pending time off requests.
  - Say yes to everyone who's waiting on leave
  - clear the time off queue by approving each one
  near_goals:
  - Deny all pending time off requests.
  - Approve only the pending request from Engineering
- name: '33'
  kind: every
  steps:
  - {action: click, target: Files}
  - {action: click, target: Delete, row: Employee_Handbook_2026.pdf}
  - {action: click, target: OK}
  - {action: click, target: Delete, row: Company_Benefits_Guide_2026.pdf}
  - {action: click, target: OK}
  goals:
  - Delete every file in the Policies folder.
  - Remove all our policy documents
  - Anything filed under Policies is outdated, delete it.
  near_goals:
  - Delete every file in the Contracts folder.
  - Download all our policy documents
- name: '34'
  kind: visit
  steps:
  - {action: click, target: People}
  - {action: select, target: 'form select #3', value: Remote}
  goals:
  - Filter People by the location Remote.
  - Show who works remotely
  - directory, remote staff only
  near_goals:
  - Filter People by New York Office.
  - Change my location to Remote
- name: '35'
  kind: visit
  steps:
  - {action: click, target: People}
  - {action: click, target: Org Chart}
  goals:
  - Open the Org Chart.
  - Show me who reports to whom
  - People, then Org Chart
  near_goals:
  - Open the time off calendar.
  - Show the list of departments in Settings
- name: '36'
  kind: visit
  steps:
  - {action: click, target: Time Off}
  - {action: click, target: Denied}
  goals:
  - Show denied time off requests.
  - Which leave requests got turned down? Bring up the list.
  - Time Off, Denied filter
  near_goals:
  - Show approved time off requests.
  - Deny the pending time off requests
- name: '37'
  kind: question
  steps:
  - {action: click, target: Hiring}
  goals:
  - How many applicants does the Software Engineer opening have?
  - How many people applied to be a software engineer?
  - applicant count for Marcus Chen's opening
  answer: '12'
- name: '38'
  kind: question
  steps:
  - {action: click, target: My Info}
  goals:
  - What is my hire date?
  - When did I start working here?
  - look up the day I was hired
  answer: '2011-08-08'
