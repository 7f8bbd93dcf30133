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
  near_goals:
  - Deny the expense report for Emily Chen.
  - Sign off on John's time off
- name: '2'
  steps:
  - {action: click, target: Inbox}
  - {action: click, target: Complete, row: Complete Cyber Security Training}
  goals:
  - Complete the Cyber Security Training task.
  - I did the IT security course, tick it off
  - In Inbox, click Complete on the training task.
  near_goals:
  - Delegate the Cyber Security Training task.
  - I did John's performance review, tick it off
- name: '5'
  steps:
  - {action: click, target: Time & Absence}
  - {action: click, target: START}
  goals:
  - Clock in.
  - Start my work timer
  - I've just arrived, punch me in
  near_goals:
  - Clock out.
  - Submit my timesheet
- name: '6'
  steps:
  - {action: click, target: Time & Absence}
  - {action: click, target: Submit for Approval}
  goals:
  - Submit my weekly timesheet for approval.
  - Send this week's hours to my manager
  - hand in timesheet
  near_goals:
  - Save my weekly timesheet as a draft.
  - Send last week's hours to my manager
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
  near_goals:
  - Request Sick Leave from 2027-02-15 to 2027-02-19 with the reason "Ski trip".
  - Book holiday for Feb 15–22, 2027; note Ski trip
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
  near_goals:
  - Request Personal Day time off from 2027-03-08 to 2027-03-09.
  - jury leave 8-9 Apr 2027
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
  near_goals:
  - Change my payment election to "Ally Bank", Checking, account ending 9034.
  - Send a fixed amount of my pay to my savings at Ally Bank, last four 9034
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
  near_goals:
  - Add dependent "Ivy Morgan", Spouse, born 2026-11-20.
  - Add my daughter Ivy Morgan as an emergency contact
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
  near_goals:
  - Add a Business goal "Run a hiring workshop" due 2027-06-30.
  - 'New leadership objective for me: Run a hiring workshop by July 30, 2027'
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
  near_goals:
  - Set the goal "Reduce build time by 30%" to Off Track.
  - 'build time goal: completed'
- name: '14'
  steps:
  - {action: click, target: Performance}
  - {action: click, target: text gray hover red rounded transition colors lucide, row: Mentor 2 junior developers}
  - {action: click, target: Delete}
  goals:
  - Delete the goal "Mentor 2 junior developers".
  - Drop my mentoring objective
  - I'm no longer coaching juniors, so remove that goal.
  near_goals:
  - Mark the goal "Mentor 2 junior developers" completed.
  - Drop my AWS migration objective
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
  near_goals:
  - Add the goal "Terraform".
  - Replace my AWS skill with Terraform
- name: '16'
  steps:
  - {action: click, target: Performance}
  - {action: click, target: text blue hover red transition colors lucide, row: Node.js}
  goals:
  - Remove the skill Node.js.
  - Take Node off my skills
  - I'm rusty at Node.js, delete it from my skill list
  near_goals:
  - Remove the skill React.
  - Put Node on my skills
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
  near_goals:
  - Submit my self-review with the comment "Led the AWS migration" and a rating of 5.
  - Rate John Smith 4 out of 5 in his review, writing Led the AWS migration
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
  near_goals:
  - Add emergency contact "Dana Morgan", Parent, phone 555-0188.
  - Add my sister Dana Morgan as a dependent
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
  near_goals:
  - Remove the skill AWS and add "Svelte".
  - Add Svelte to my skills next to React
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
  near_goals:
  - Filter the Directory to Marketing.
  - Transfer me to Finance
- name: '25'
  kind: visit
  steps:
  - {action: click, target: Pay}
  - {action: click, target: View Details, row: 'Nov 15, 2024'}
  goals:
  - View the payslip details for Nov 15, 2024.
  - Open my pay stub for the first half of November
  - show Nov 1-15 payslip
  near_goals:
  - View the payslip details for Nov 30, 2024.
  - Download my pay stub for the first half of November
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
  near_goals:
  - Enter 6 hours on Project Alpha for Dec 31 and submit the timesheet for approval.
  - 'timesheet draft: General, Thu, 6h'
