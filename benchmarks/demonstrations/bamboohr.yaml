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
  - Approve the vacation request from David Park.
  - Grant David his leave for spring break with family.
  - Sign off on the vacation requested for April 14 to 17, 2026.
  near_goals:
  - Deny David Park's time off request.
  - Approve Mike Adams's vacation
  - Deny the vacation request from David Park.
  - Grant Mike his leave for spring break with family.
  - Sign off on the vacation requested for May 1 to 5, 2026.
- name: '2'
  steps:
  - {action: click, target: Time Off}
  - {action: click, target: Deny, row: MA}
  goals:
  - Deny Mike Adams's time off request.
  - Turn down the May 1–5 vacation
  - Sales is short-staffed in May, so reject Mike's leave.
  - Deny the pending vacation request of Mike Adams.
  - Sales is short-staffed, so turn down Mike's leave.
  - Reject the 40-hour vacation request starting 2026-05-01.
  near_goals:
  - Approve Mike Adams's request.
  - Turn down the April 14–17 vacation
  - Deny the pending vacation request of David Park.
  - Sales is short-staffed, but grant Mike's leave.
  - Reject the 40-hour vacation request starting 2026-06-01.
- name: '3'
  steps:
  - {action: click, target: Files}
  - {action: click, target: Delete, row: W2_2025.pdf}
  - {action: click, target: OK}
  goals:
  - Delete the file W2_2025.pdf.
  - Remove the 2025 W2 tax form
  - In Files, click Delete on the W2 and confirm
  - In Files, delete W2_2025.pdf.
  - Remove the 2025 W2 tax form from the documents.
  - Charlotte's W2 file was uploaded by mistake, so get rid of it.
  near_goals:
  - Download W2_2025.pdf.
  - Remove the employee handbook file
  - In Files, download W2_2025.pdf.
  - Remove the 2024 W2 tax form from the documents.
  - Charlotte's contract file was uploaded by mistake, so get rid of it.
- name: '4'
  steps:
  - {action: click, target: '6'}
  - {action: click, target: Mark All Read}
  goals:
  - Mark all notifications as read.
  - Clear my unread alerts
  - Open the bell and hit Mark All Read
  - Open Notifications and mark them all read.
  - I'm caught up, so flag every alert as read.
  - Set all of my notifications to read.
  near_goals:
  - Delete all notifications.
  - Mark only the Janet Lewis notification as read
  - Open Notifications and mark them all unread.
  - I'm caught up, so delete every alert.
  - Set just the newest of my notifications to read.
- name: '5'
  steps:
  - {action: click, target: lucide, row: Janet Lewis applied for the Software Engineer opening.}
  goals:
  - Dismiss the notification that Janet Lewis applied for Software Engineer.
  - Clear the item about Janet's application from my home feed
  - seen the Janet Lewis alert, dismiss it
  - Dismiss the notice about Janet Lewis's application for the Software Engineer opening.
  - I have seen the alert that Janet Lewis applied, so mark it as read.
  - Clear the notification about the Software Engineer applicant.
  near_goals:
  - Reject Janet Lewis's application.
  - Dismiss the notification about David Park's vacation
  - Dismiss the notice about Janet Lewis's request for time off.
  - I have seen the alert that Janet Lewis applied, so mark it as unread.
  - Clear the notification about the Marketing Manager applicant.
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
  - Go to Amy Granger's Notes and delete the note there.
  - Remove the note about Amy completing her probationary period.
  - Erase the note Charlotte wrote on Amy Granger.
  near_goals:
  - Edit the note on Amy Granger's profile.
  - Remove the note on Brandon Bell
  - Go to Amy Granger's Notes and edit the note there.
  - Remove the goal about Amy completing her probationary period.
  - Erase the note Charlotte wrote on Brandon Bell.
- name: '9'
  kind: visit
  steps:
  - {action: click, target: Reports}
  - {action: click, target: Run Report, row: Employee Turnover}
  goals:
  - Run the Employee Turnover report.
  - Show me the report on turnover rates over time
  - pull up turnover in Reports
  - From Standard Reports, run Employee Turnover.
  - Show me the report on turnover rates over time.
  - Pull up the staff turnover report for the board meeting.
  near_goals:
  - Run the Headcount report.
  - Delete the turnover report
  - From Standard Reports, run Headcount.
  - Export the report on turnover rates over time.
  - Pull up the staff turnover report and email it for the board meeting.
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
  - Submit a time off request of type Sick, starting 2027-01-11 and ending 2027-01-12, with the note 'Dental surgery'.
  - Book me sick leave for 2027-01-11 through 2027-01-12 and give "Dental surgery" as the reason.
  - With the comment Dental surgery, ask for sick days on 2027-01-11 and 2027-01-12.
  near_goals:
  - Request Personal time off from 2027-01-11 to 2027-01-12 with the note "Dental surgery".
  - Book sick leave January 11 to 15, 2027, note Dental surgery
  - Submit a time off request of type Vacation, starting 2027-01-11 and ending 2027-01-12, with the note 'Dental surgery'.
  - Book me sick leave for 2027-01-11 through 2027-01-14 and give "Dental surgery" as the reason.
  - With the comment Knee surgery, ask for sick days on 2027-01-11 and 2027-01-12.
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
  - Submit a Vacation request for 2027-02-05 with Hours Per Day set to 4.
  - I'd like to take 4 hours of vacation on 2027-02-05.
  - Book a half day (4 hours) of holiday for me on 2027-02-05.
  near_goals:
  - Request a full 8-hour Vacation day on 2027-02-05.
  - Book four hours of sick leave on February 5, 2027
  - Submit a Vacation request for 2027-02-05 with Hours Per Day set to 8.
  - I'd like to take 4 hours of sick leave on 2027-02-05.
  - Book a half day (4 hours) of holiday for me on 2027-02-15.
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
  - Add Lena Okafor as an employee in Finance, with the work email lokafor@example.com and the hire date 2027-02-01.
  - Lena Okafor (lokafor@example.com) joins Finance on 2027-02-01; create her staff record.
  - 'Register a new Finance hire starting 2027-02-01: first name Lena, last name Okafor, email lokafor@example.com.'
  near_goals:
  - Add employee Lena Okafor, lokafor@example.com, hired 2027-02-01, in Sales.
  - Onboard Lena Okafor, lokafor@example.com, in Finance at the New York Office from 1 Feb 2027
  - Add Lena Okafor as an employee in Marketing, with the work email lokafor@example.com and the hire date 2027-02-01.
  - Lena Okafor (lokafor@example.com) joins Finance on 2027-03-01; create her staff record.
  - 'Register a new Finance hire starting 2027-02-01: first name Okafor, last name Lena, email lokafor@example.com.'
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
  - Create a job opening with the title 'Support Lead', the department Customer Support and the location Remote.
  - Post a remote Support Lead vacancy for the Customer Support team.
  - Customer Support is hiring, so open a remote position called "Support Lead".
  near_goals:
  - Create a job opening "Support Lead" in Customer Support at the New York Office.
  - Post a remote Support Lead role in Customer Support with Amy Granger as hiring manager
  - Create a job opening with the title 'Support Lead', the department Customer Support and the location San Francisco HQ.
  - Close the remote Support Lead vacancy for the Customer Support team.
  - Customer Support is hiring, so open a remote position called "Support Agent".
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
  - In the Marketing Manager job opening, add the candidate Ravi Menon with the email ravi@example.org.
  - Ravi Menon (ravi@example.org) applied for Marketing Manager; enter him as an applicant.
  - 'Record a new applicant for Jessica Liu''s Marketing Manager role: ravi@example.org, Ravi Menon.'
  near_goals:
  - Add candidate Ravi Menon, ravi@example.org, to the Software Engineer opening.
  - Add Ravi Menon (ravi@example.org) as an employee with the title Marketing Manager
  - In the Software Engineer job opening, add the candidate Ravi Menon with the email ravi@example.org.
  - Ravi Menon (ravi@example.org) applied for Marketing Manager; enter him as an employee.
  - 'Record a new applicant for Jessica Liu''s Marketing Manager role: ravi@example.org, Ravi Mehta.'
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
  - In Settings, add "Legal" to the departments.
  - We now have in-house counsel, so create a Legal department.
  - Set up a department called 'Legal'.
  near_goals:
  - Add a location named Legal.
  - Rename the Finance department to Legal
  - In Settings, add "Legal" to the locations.
  - We now have in-house counsel, so create a Legal department headed by Jennifer Caldwell.
  - Remove the department called 'Legal'.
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
  - Change the department name Operations to 'Business Ops'.
  - Sandra Wilson's department should now be called "Business Ops".
  - After the reorg, relabel the Operations department as Business Ops.
  near_goals:
  - Add a department "Business Ops".
  - Rename Dorothy Chou's department to Business Ops
  - Change the department name Engineering to 'Business Ops'.
  - Sandra Wilson's department should now be called "People Ops".
  - After the reorg, relabel the Business Ops department as Operations.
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
  - Add a location with the name Austin Hub and the address 40 Congress Ave.
  - We opened an office at '40 Congress Ave'; register it as the location 'Austin Hub'.
  - Create the work site "Austin Hub", located at "40 Congress Ave".
  near_goals:
  - Change the New York Office to "Austin Hub" at "40 Congress Ave".
  - Add the office Austin Hub at 400 Congress Ave
  - Add a location with the name Austin Hub and the address 44 Congress Ave.
  - We opened an office at '40 Congress Ave'; register it as the location 'Dallas Hub'.
  - Delete the work site "Austin Hub", located at "40 Congress Ave".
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
  - Edit the company info so the Company Name is Efficient Offices Inc.
  - We have rebranded, so rename the business to 'Efficient Offices Inc'.
  - Replace the company name Efficient Office Solutions with "Efficient Offices Inc".
  near_goals:
  - Rename San Francisco HQ to "Efficient Offices Inc".
  - Change the company name to Efficient Offices LLC
  - Edit the company info so the Industry is Efficient Offices Inc.
  - We have rebranded, so rename the business to 'Efficient Offices Ltd'.
  - Replace the company name Efficient Offices Inc with "Efficient Office Solutions".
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
  - On Brandon Bell's profile, add a note saying 'Interested in a payroll role'.
  - Jot down "Interested in a payroll role" in the notes for Brandon, the HR Specialist.
  - 'After our one-on-one, record a note for Brandon Bell: Interested in a payroll role.'
  near_goals:
  - Add the note "Interested in a payroll role" to Amy Granger.
  - Give Brandon Bell the goal Interested in a payroll role
  - On Amy Granger's profile, add a note saying 'Interested in a payroll role'.
  - Jot down "Interested in a recruiting role" in the notes for Brandon, the HR Specialist.
  - 'After our one-on-one, record a goal for Brandon Bell: Interested in a payroll role.'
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
  - Under Amy Granger's Performance, add a goal titled 'Finish SHRM course' with the due date 2027-06-30.
  - 'Give Amy Granger a new objective with a deadline of 2027-06-30: "Finish SHRM course".'
  - Set our HR Coordinator Amy the goal Finish SHRM course, to be met by 2027-06-30.
  near_goals:
  - Add a goal "Finish SHRM course" for Amy Granger, due 2027-03-30.
  - Give Brandon Bell the goal Finish SHRM course, due June 30, 2027
  - Under Amy Granger's Performance, add a goal titled 'Finish SHRM course' with the due date 2027-09-30.
  - 'Give Brandon Bell a new objective with a deadline of 2027-06-30: "Finish SHRM course".'
  - Set our HR Coordinator Amy the goal Finish SHRM course, to be met by 2027-06-30, with progress at 25%.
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
  - In My Info, set Home Email to cda@example.net.
  - My personal email address is now cda@example.net; update my profile.
  - Replace charlotte@gmail.com with 'cda@example.net' on my record.
  near_goals:
  - Change my Work Email to cda@example.net.
  - Set Amy Granger's home email to cda@example.net
  - In My Info, set Work Email to cda@example.net.
  - My personal email address is now cda@example.com; update my profile.
  - Replace cda@example.net with 'charlotte@gmail.com' on my record.
- name: '25'
  steps:
  - {action: click, target: Time Off}
  - {action: click, target: Approve, row: DP}
  - {action: click, target: Deny}
  goals:
  - Approve David Park's request and deny Mike Adams's.
  - Say yes to the April vacation and no to the May one
  - 'time off: David approved, Mike rejected'
  - Deny the time off of Mike Adams and approve that of David Park.
  - Grant David's April vacation, but turn down Mike's in May.
  - Accept the leave request from David Park and reject the one from Mike Adams.
  near_goals:
  - Deny David Park's request and approve Mike Adams's.
  - Approve both pending vacations
  - Approve the time off of Mike Adams and deny that of David Park.
  - Grant David's April vacation, and also Mike's in May.
  - Accept the leave request from Amy Granger and reject the one from Mike Adams.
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
  - Add the department "Research" and delete Employment_Contract_Brandon_Bell.pdf.
  - Remove Brandon Bell's contract from Files, then create a Research department.
  - Get rid of Brandon's employment contract and set up a new department called 'Research'.
  near_goals:
  - Delete Charlotte Abbott's contract file and add a department named Research.
  - Remove Brandon's contract PDF and add a location called Research
  - Add the department "Research" and delete W2_2025.pdf.
  - Download Brandon Bell's contract from Files, then create a Research department.
  - Get rid of Brandon's employment contract and set up a new location called 'Research'.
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
  - On the People page, choose the Remote location.
  - Show me the employees who work remotely.
  - Narrow the staff directory to remote workers.
  near_goals:
  - Filter People by New York Office.
  - Change my location to Remote
  - On the People page, choose the San Francisco HQ location.
  - Show me the job openings for working remotely.
  - Narrow the staff directory to remote workers in Engineering.
- name: '35'
  kind: visit
  steps:
  - {action: click, target: People}
  - {action: click, target: Org Chart}
  goals:
  - Open the Org Chart.
  - Show me who reports to whom
  - People, then Org Chart
  - Under People, switch to the Org Chart.
  - Let me see the organization chart.
  - I want to know who reports to whom, so bring up the org chart.
  near_goals:
  - Open the time off calendar.
  - Show the list of departments in Settings
  - Under People, switch to the Directory.
  - Let me print the organization chart.
  - I want to know who reports to whom, so bring up the org chart and export it.
- name: '36'
  kind: visit
  steps:
  - {action: click, target: Time Off}
  - {action: click, target: Denied}
  goals:
  - Show denied time off requests.
  - Which leave requests got turned down? Bring up the list.
  - Time Off, Denied filter
  - Filter Time Off by the status Denied.
  - List the leave requests that were rejected.
  - I'd like to see the time off requests that were turned down.
  near_goals:
  - Show approved time off requests.
  - Deny the pending time off requests
  - Filter Time Off by the status Approved.
  - Delete the leave requests that were rejected.
  - I'd like to see the job candidates that were turned down.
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
