# Model-labelled. README.md names the application.
application: workday
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Inbox}
  - {action: click, target: Approve, row: Approve Expense Report for Emily Chen}
  goals:
  - Approve the expense report for Emily Chen.
  - Sign off on Emily's expenses
  - 'inbox: OK the expense claim'
  - In my Inbox, approve Emily Chen's expense report.
  - Sign off on Emily's expenses.
  - Give the go-ahead to the expense report due Jan 3, 2027.
  near_goals:
  - Deny the expense report for Emily Chen.
  - Sign off on John's time off
  - In my Inbox, deny Emily Chen's expense report.
  - Sign off on Emily's time off.
  - Give the go-ahead to the expense report due Jan 8, 2027.
- name: '2'
  steps:
  - {action: click, target: Inbox}
  - {action: click, target: Complete, row: Complete Cyber Security Training}
  goals:
  - Complete the Cyber Security Training task.
  - I did the IT security course, tick it off
  - In Inbox, click Complete on the training task.
  - Complete the Cyber Security Training item in my Inbox.
  - I finished the course, so mark the IT Security training task as done.
  - Tick off the high-priority training task due Jan 8, 2027.
  near_goals:
  - Delegate the Cyber Security Training task.
  - I did John's performance review, tick it off
  - Delegate the Cyber Security Training item in my Inbox.
  - I finished the course, so mark the Code of Conduct training task as done.
  - Reopen the high-priority training task due Jan 8, 2027.
- name: '5'
  steps:
  - {action: click, target: Time & Absence}
  - {action: click, target: START}
  goals:
  - Clock in.
  - Start my work timer
  - I've just arrived, punch me in
  - Start my time clock.
  - I have just arrived, so punch me in.
  - Change my status to clocked in.
  near_goals:
  - Clock out.
  - Submit my timesheet
  - Stop my time clock.
  - I have just arrived, so punch me in and submit my timesheet.
  - Change my status to on break.
- name: '6'
  steps:
  - {action: click, target: Time & Absence}
  - {action: click, target: Submit for Approval}
  goals:
  - Submit my weekly timesheet for approval.
  - Send this week's hours to my manager
  - hand in timesheet
  - Submit this week's timesheet for approval.
  - Send in my hours for the week of 2026-12-28.
  - The week is over, so hand in my timesheet.
  near_goals:
  - Save my weekly timesheet as a draft.
  - Send last week's hours to my manager
  - Save this week's timesheet as a draft.
  - Send in my hours for the week of 2026-12-21.
  - The week is over, so hand in my time off request.
- name: '8'
  steps:
  - {action: click, target: Time & Absence}
  - {action: click, target: Absence}
  - {action: type, target: Start Date, value: '2027-02-15'}
  - {action: type, target: End Date, value: '2027-02-19'}
  - {action: type, target: Optional details..., value: Ski trip}
  - {action: click, target: Submit Request}
  goals:
  - Request Vacation from 2027-02-15 to 2027-02-19 with the reason "Ski trip".
  - Book holiday for Feb 15–19, 2027; note Ski trip
  - I'm off on a Ski trip 15 to 19 February 2027. File the vacation with that reason.
  - Submit a Vacation request with start date 2027-02-15, end date 2027-02-19 and reason "Ski trip".
  - Giving 'Ski trip' as the reason, book vacation for 2027-02-15 through 2027-02-19.
  - Put in for holiday between 2027-02-15 and 2027-02-19, noted as Ski trip.
  near_goals:
  - Request Sick Leave from 2027-02-15 to 2027-02-19 with the reason "Ski trip".
  - Book holiday for Feb 15–22, 2027; note Ski trip
  - Submit a Sick Leave request with start date 2027-02-15, end date 2027-02-19 and reason "Ski trip".
  - Giving 'Ski trip' as the reason, book vacation for 2027-02-15 through 2027-02-18.
  - Cancel my holiday between 2027-02-15 and 2027-02-19, noted as Ski trip.
- name: '9'
  steps:
  - {action: click, target: Time & Absence}
  - {action: click, target: Absence}
  - {action: select, target: Type, value: Jury Duty}
  - {action: type, target: Start Date, value: '2027-03-08'}
  - {action: type, target: End Date, value: '2027-03-09'}
  - {action: click, target: Submit Request}
  goals:
  - Request Jury Duty time off from 2027-03-08 to 2027-03-09.
  - I'm summoned as a juror March 8 and 9, 2027, so put in the absence
  - jury leave 8-9 Mar 2027
  - Submit a time off request of type Jury Duty, starting 2027-03-08 and ending 2027-03-09.
  - I've been summoned, so book 2027-03-08 to 2027-03-09 off for jury service.
  - Ask for jury duty leave covering 2027-03-08 and 2027-03-09.
  near_goals:
  - Request Personal Day time off from 2027-03-08 to 2027-03-09.
  - jury leave 8-9 Apr 2027
  - Submit a time off request of type Vacation, starting 2027-03-08 and ending 2027-03-09.
  - I've been summoned, so book 2027-03-08 to 2027-03-19 off for jury service.
  - Ask for jury duty leave covering 2027-03-08 and 2027-03-09, with the reason "County court".
- name: '10'
  steps:
  - {action: click, target: Pay}
  - {action: click, target: Edit}
  - {action: type, target: Bank Name, value: Ally Bank}
  - {action: select, target: Account Type, value: Savings}
  - {action: type, target: Last 4 digits, value: '9034'}
  - {action: click, target: Save}
  goals:
  - Change my payment election to "Ally Bank", Savings, account ending 9034.
  - Send my pay to my savings at Ally Bank, last four 9034
  - 'direct deposit: Ally Bank / savings / 9034'
  - Edit my payment elections to bank name Ally Bank, account type Savings and account number 9034.
  - Send my pay to the savings account ending in 9034 at Ally Bank.
  - Move my direct deposit from Chase to "Ally Bank" savings, last digits 9034.
  near_goals:
  - Change my payment election to "Ally Bank", Checking, account ending 9034.
  - Send a fixed amount of my pay to my savings at Ally Bank, last four 9034
  - Edit my payment elections to bank name Ally Bank, account type Checking and account number 9034.
  - Send my pay to the savings account ending in 9043 at Ally Bank.
  - Move my direct deposit from "Ally Bank" to Chase savings, last digits 9034.
- name: '11'
  steps:
  - {action: click, target: Benefits}
  - {action: click, target: Add Dependent}
  - {action: type, target: Enter dependent's name, value: Ivy Morgan}
  - {action: select, target: Relationship, value: Child}
  - {action: type, target: Date of Birth, value: '2026-11-20'}
  - {action: click, target: Add Dependent}
  goals:
  - Add dependent "Ivy Morgan", Child, born 2026-11-20.
  - Our daughter Ivy Morgan arrived on November 20, 2026; put her on my benefits
  - 'new dependent: my kid Ivy Morgan, DOB 20 Nov 2026'
  - Add a dependent with full name Ivy Morgan, relationship Child and date of birth 2026-11-20.
  - Put my child "Ivy Morgan", born 2026-11-20, on my benefits.
  - We had a baby on 2026-11-20; register our child Ivy Morgan as a covered dependent.
  near_goals:
  - Add dependent "Ivy Morgan", Spouse, born 2026-11-20.
  - Add my daughter Ivy Morgan as an emergency contact
  - Add a dependent with full name Ivy Morgan, relationship Spouse and date of birth 2026-11-20.
  - Take my child "Ivy Morgan", born 2026-11-20, off my benefits.
  - We had a baby on 2026-11-02; register our child Ivy Morgan as a covered dependent.
- name: '12'
  steps:
  - {action: click, target: Performance}
  - {action: click, target: Add Goal}
  - {action: type, target: Goal title..., value: Run a hiring workshop}
  - {action: select, target: Category, value: Leadership}
  - {action: type, target: Due Date, value: '2027-06-30'}
  - {action: click, target: Add Goal}
  goals:
  - Add a Leadership goal "Run a hiring workshop" due 2027-06-30.
  - 'New leadership objective for me: Run a hiring workshop by June 30, 2027'
  - goal Run a hiring workshop, leadership, deadline 30 Jun 2027
  - Add a goal titled "Run a hiring workshop" in the Leadership category with due date 2027-06-30.
  - Set me a new leadership objective, 'Run a hiring workshop', to be done by 2027-06-30.
  - With a deadline of 2027-06-30, create the Leadership goal Run a hiring workshop.
  near_goals:
  - Add a Business goal "Run a hiring workshop" due 2027-06-30.
  - 'New leadership objective for me: Run a hiring workshop by July 30, 2027'
  - Add a goal titled "Run a hiring workshop" in the Technical category with due date 2027-06-30.
  - Set me a new leadership objective, 'Run a design workshop', to be done by 2027-06-30.
  - With a deadline of 2027-07-30, create the Leadership goal Run a hiring workshop.
- name: '13'
  steps:
  - {action: click, target: Performance}
  - {action: click, target: text gray hover primary blue rounded transition colors, row: Reduce build time by 30%}
  - {action: select, target: Status, value: On Track}
  - {action: click, target: Save Changes}
  goals:
  - Set the goal "Reduce build time by 30%" to On Track.
  - My at-risk objective is back on track, update it
  - 'build time goal: on track'
  - Change the status of "Reduce build time by 30%" to On Track.
  - Move my build time goal from At Risk to On Track.
  - Flag the CI/CD pipeline goal as on track.
  near_goals:
  - Set the goal "Reduce build time by 30%" to Off Track.
  - 'build time goal: completed'
  - Change the status of "Reduce build time by 30%" to Completed.
  - Move my build time goal from On Track to At Risk.
  - Flag the mentoring goal as on track.
- name: '14'
  steps:
  - {action: click, target: Performance}
  - {action: click, target: text gray hover red rounded transition colors lucide, row: Mentor 2 junior developers}
  - {action: click, target: Delete}
  goals:
  - Delete the goal "Mentor 2 junior developers".
  - Drop my mentoring objective
  - I'm no longer coaching juniors, so remove that goal.
  - Delete "Mentor 2 junior developers" from my goals.
  - Get rid of my mentoring goal.
  - Remove the Leadership goal about mentoring junior developers.
  near_goals:
  - Mark the goal "Mentor 2 junior developers" completed.
  - Drop my AWS migration objective
  - Delete "Reduce build time by 30%" from my goals.
  - Complete my mentoring goal.
  - Add a Leadership goal about mentoring junior developers.
- name: '15'
  steps:
  - {action: click, target: Performance}
  - {action: click, target: Add Skill}
  - {action: type, target: Type a skill and press Enter..., value: Terraform}
  - {action: click, target: Add}
  goals:
  - Add the skill "Terraform".
  - List Terraform among the things I'm skilled in
  - Performance > Add Skill > Terraform > Add
  - Add Terraform to my skills.
  - I just got certified, so list "Terraform" as one of my skills.
  - Record 'Terraform' as a new skill of mine.
  near_goals:
  - Add the goal "Terraform".
  - Replace my AWS skill with Terraform
  - Remove Terraform from my skills.
  - I just got certified, so list "Kubernetes" as one of my skills.
  - Record 'Terraform' as a new goal of mine.
- name: '16'
  steps:
  - {action: click, target: Performance}
  - {action: click, target: text blue hover red transition colors lucide, row: Node.js}
  goals:
  - Remove the skill Node.js.
  - Take Node off my skills
  - I'm rusty at Node.js, delete it from my skill list
  - Remove Node.js from my skills.
  - Stop listing Node.js as a skill of mine.
  - I haven't used it in years, so drop the Node.js skill.
  near_goals:
  - Remove the skill React.
  - Put Node on my skills
  - Remove React from my skills.
  - Start listing Node.js as a skill of mine.
  - I haven't used it in years, so drop the Node.js skill and add Svelte.
- name: '17'
  steps:
  - {action: click, target: Performance}
  - {action: click, target: Complete Self-Review}
  - {action: type, target: 'Describe your accomplishments, challenges, and areas for growth...', value: Led the AWS migration}
  - {action: click, target: '4'}
  - {action: click, target: Submit}
  goals:
  - Submit my self-review with the comment "Led the AWS migration" and a rating of 4.
  - Rate myself 4 out of 5 for mid-year, writing Led the AWS migration
  - 'self assessment: Led the AWS migration, score 4'
  - Complete the self-review with the self-assessment "Led the AWS migration" and a self-rating of 4.
  - Rate myself 4 in the 2024 Mid-Year Review, write 'Led the AWS migration' and send it in.
  - Hand in my mid-year self-evaluation saying Led the AWS migration, scored 4.
  near_goals:
  - Submit my self-review with the comment "Led the AWS migration" and a rating of 5.
  - Rate John Smith 4 out of 5 in his review, writing Led the AWS migration
  - Complete the self-review with the self-assessment "Led the AWS migration" and a self-rating of 5.
  - Rate myself 4 in the 2023 Annual Review, write 'Led the AWS migration' and send it in.
  - Hand in my mid-year self-evaluation saying Led the Azure migration, scored 4.
- name: '18'
  steps:
  - {action: click, target: Profile}
  - {action: click, target: + Add emergency contact}
  - {action: type, target: Full name, value: Dana Morgan}
  - {action: select, target: Relationship, value: Sibling}
  - {action: type, target: +1 (555) 000-0000, value: 555-0188}
  - {action: click, target: Save Contacts}
  goals:
  - Add emergency contact "Dana Morgan", Sibling, phone 555-0188.
  - If something happens to me, call my sister Dana Morgan on 555-0188; put that on my profile
  - 'emergency contact: Dana Morgan (sibling) 555-0188'
  - Add an emergency contact with name Dana Morgan, relationship Sibling and phone 555-0188.
  - List my sibling "Dana Morgan" on 555-0188 as the person to call in an emergency.
  - Save 555-0188 for Dana Morgan, my sibling, under my emergency contacts.
  near_goals:
  - Add emergency contact "Dana Morgan", Parent, phone 555-0188.
  - Add my sister Dana Morgan as a dependent
  - Add an emergency contact with name Dana Morgan, relationship Parent and phone 555-0188.
  - List my sibling "Dana Morgan" on 555-0189 as the person to call in an emergency.
  - Save 555-0188 for Dana Morgan, my sibling, under my dependents.
- name: '19'
  steps:
  - {action: click, target: Notifications}
  - {action: click, target: Mark all as read}
  goals:
  - Mark all notifications as read.
  - Clear the bell's unread badge
  - 'alerts: all read'
  near_goals:
  - Complete all inbox tasks.
  - Mark only the payslip alert as read
- name: '20'
  steps:
  - {action: click, target: Performance}
  - {action: click, target: text blue hover red transition colors lucide, row: React}
  - {action: click, target: Add Skill}
  - {action: type, target: Type a skill and press Enter..., value: Svelte}
  - {action: click, target: Add}
  goals:
  - Remove the skill React and add "Svelte".
  - Swap React for Svelte in my skills
  - 'skills: add Svelte, drop React'
  - Add the skill Svelte and remove the skill React.
  - Replace React with "Svelte" in my skills.
  - I changed frameworks, so drop React from my skills and list 'Svelte'.
  near_goals:
  - Remove the skill AWS and add "Svelte".
  - Add Svelte to my skills next to React
  - Add the skill React and remove the skill Svelte.
  - Replace Node.js with "Svelte" in my skills.
  - I changed frameworks, so keep React in my skills and list 'Svelte'.
- name: '21'
  kind: compares
  steps:
  - {action: click, target: Inbox}
  - {action: click, target: Complete, row: Review Benefits Enrollment Reminder}
  goals:
  - Complete the inbox task with the latest due date.
  - Tick off my lowest-priority task
  - whichever inbox action is due last, mark it done
  near_goals:
  - Complete the inbox task with the earliest due date.
  - Tick off my high-priority tasks
- name: '22'
  kind: compares
  steps:
  - {action: click, target: Performance}
  - {action: click, target: text gray hover red rounded transition colors lucide, row: Present at team all-hands}
  - {action: click, target: Delete}
  goals:
  - Delete the goal with the earliest due date.
  - Remove the one objective I've already finished
  - Of my goals, get rid of whichever was due first.
  near_goals:
  - Delete the goal with the latest due date.
  - Remove the one objective that's at risk
- name: '23'
  kind: every
  steps:
  - {action: click, target: Inbox}
  - {action: click, target: Approve, row: Approve Time Off for John Smith}
  - {action: click, target: Approve, row: Emily Chen}
  goals:
  - Approve every approval request in my inbox.
  - Sign off on everything that's waiting for my approval
  - 'inbox: approve all tasks due before Jan 5'
  near_goals:
  - Deny every approval request in my inbox.
  - Finish all the high-priority tasks in my inbox
- name: '24'
  kind: visit
  steps:
  - {action: click, target: Directory}
  - {action: select, target: Directory, value: Finance}
  goals:
  - Filter the Directory to Finance.
  - Show me who works in finance
  - finance staff list
  - In the Directory, choose the Finance department.
  - Show me only the colleagues who work in Finance.
  - Narrow the employee list to Finance.
  near_goals:
  - Filter the Directory to Marketing.
  - Transfer me to Finance
  - In the Directory, choose the Marketing department.
  - Show me only the colleagues who work outside Finance.
  - Narrow the employee list to Finance and search for Emily.
- name: '25'
  kind: visit
  steps:
  - {action: click, target: Pay}
  - {action: click, target: View Details, row: 'Nov 15, 2024'}
  goals:
  - View the payslip details for Nov 15, 2024.
  - Open my pay stub for the first half of November
  - show Nov 1-15 payslip
  - View details of the payslip dated Nov 15, 2024.
  - Open my pay stub for the period Nov 1 - Nov 15, 2024.
  - Show the breakdown of my mid-November 2024 paycheck.
  near_goals:
  - View the payslip details for Nov 30, 2024.
  - Download my pay stub for the first half of November
  - View details of the payslip dated Oct 15, 2024.
  - Download my pay stub for the period Nov 1 - Nov 15, 2024.
  - Show the breakdown of my end-of-November 2024 paycheck.
- name: '26'
  kind: question
  steps:
  - {action: click, target: Benefits}
  goals:
  - Who is the provider of my vision plan?
  - Which company covers my eye care?
  answer: VSP
- name: '27'
  kind: question
  steps:
  - {action: click, target: Inbox}
  goals:
  - How many actions are waiting in my Inbox?
  - Count my open inbox tasks
  answer: '5'
- name: '28'
  steps:
  - {action: click, target: Time & Absence}
  - {action: type, target: '- #4', value: '6'}
  - {action: click, target: Save Draft}
  goals:
  - Enter 6 hours on Project Alpha for Dec 31 and save the timesheet as a draft.
  - Log 6 hours of Project Alpha for Thursday; save but don't submit
  - 'timesheet draft: Alpha, Thu, 6h'
  - Put 6 hours on Project Alpha for 2026-12-31 and save a draft of the timesheet.
  - Log 6 hours of Project Alpha work on December 31 and save the timesheet as a draft.
  - In a draft timesheet, record that I spent 6 hours on Project Alpha on Dec 31.
  near_goals:
  - Enter 6 hours on Project Alpha for Dec 31 and submit the timesheet for approval.
  - 'timesheet draft: General, Thu, 6h'
  - Put 8 hours on Project Alpha for 2026-12-31 and save a draft of the timesheet.
  - Log 6 hours of Project Alpha work on December 31 and submit the timesheet for approval.
  - In a draft timesheet, record that I spent 6 hours on Project Beta on Dec 31.
