# Model-labelled. README.md names the application.
application: greenhouse
demonstrations:
- name: '1'
  steps:
  - {action: click, target: Open notifications}
  - {action: click, target: Mark all as read}
  goals:
  - Mark all notifications as read.
  - Clear the unread count on the bell
  - I've seen all my alerts, mark them read
  near_goals:
  - Delete all notifications.
  - Mark just the Tyler Brooks alert as read
- name: '2'
  steps:
  - {action: click, target: Manage Offers}
  - {action: click, target: Approve}
  goals:
  - Approve the offer for Jordan Williams.
  - Sign off on the $185,000 offer
  - approve the pending offer
  near_goals:
  - Withdraw the offer for Jordan Williams.
  - Sign off on the $155,000 offer
- name: '4'
  steps:
  - {action: click, target: Alex Chen | Senior Frontend Engineer | Technical Interview |}
  - {action: click, target: Notes}
  - {action: click, target: Delete note}
  goals:
  - Delete the note on Alex Chen.
  - Remove my remark about React experience from Alex Chen's profile
  - Open Alex Chen, go to Notes and click the delete icon.
  near_goals:
  - Unpin the note on Alex Chen.
  - Remove Alex Chen from the candidates
- name: '5'
  steps:
  - {action: click, target: Maria Santos | Senior Frontend Engineer | Onsite Interview |}
  - {action: click, target: Move Stage}
  - {action: click, target: Select Offer}
  - {action: click, target: Move to Stage}
  goals:
  - Move Maria Santos to the Offer stage.
  - Maria Santos aced her onsite, advance her to offer
  - Santos -> Offer stage
  near_goals:
  - Move Maria Santos to the Hired stage.
  - Draw up a salary offer for Maria Santos
- name: '6'
  steps:
  - {action: click, target: Candidates}
  - {action: click, target: Kwame Asante}
  - {action: click, target: Move Stage}
  - {action: click, target: Select Hired}
  - {action: click, target: Move to Stage}
  goals:
  - Move Kwame Asante to Hired.
  - Record that we hired the backend engineer from MongoDB
  - Kwame signed! Update his stage to hired.
  near_goals:
  - Reject Kwame Asante.
  - Record that we hired the backend engineer from Datadog
- name: '7'
  steps:
  - {action: click, target: Aisha Okonkwo | Senior Frontend Engineer | Recruiter Phone Screen}
  - {action: click, target: Move Stage}
  - {action: click, target: Select Hiring Manager Screen}
  - {action: click, target: Move to Stage}
  goals:
  - Move Aisha Okonkwo to Hiring Manager Screen.
  - Pass Aisha on to the hiring manager call stage
  - 'aisha okonkwo: stage = HM screen'
  near_goals:
  - Move Aisha Okonkwo to Technical Interview.
  - Send Aisha back to application review
- name: '8'
  steps:
  - {action: click, target: Candidates}
  - {action: click, target: Max Brenner}
  - {action: click, target: Reject}
  - {action: select, target: Rejection Reason, value: Overqualified}
  - {action: click, target: Reject}
  goals:
  - Reject Max Brenner with the reason Overqualified.
  - Turn down the WeWork marketing manager as overqualified
  - Max Brenner is too senior for the role; reject him for that.
  near_goals:
  - Reject Max Brenner with the reason Position filled.
  - Turn down Tyler Brooks as overqualified
- name: '9'
  steps:
  - {action: click, target: Candidates}
  - {action: click, target: Mei Liu}
  - {action: click, target: Reject}
  - {action: select, target: Rejection Reason, value: Candidate withdrew}
  - {action: type, target: Notes (optional), value: Took another offer}
  - {action: click, target: Reject}
  goals:
  - Reject Mei Liu with reason Candidate withdrew and the note "Took another offer".
  - Mei Liu pulled out. Reject her application accordingly, noting Took another offer
  - 'reject the Tableau analyst: withdrew, ''Took another offer'''
  near_goals:
  - Add the note "Took another offer" to Mei Liu's profile.
  - 'reject the Tableau analyst: position filled, ''Took another offer'''
- name: '10'
  steps:
  - {action: click, target: Jobs}
  - {action: click, target: Create Job}
  - {action: type, target: e.g. Senior Software Engineer, value: Payroll Specialist}
  - {action: select, target: Department *, value: Finance}
  - {action: select, target: Office *, value: Austin}
  - {action: click, target: Create Job}
  goals:
  - Create a job "Payroll Specialist" in Finance at the Austin office.
  - Open a req for a Payroll Specialist, finance team, Austin
  - Finance wants to hire a Payroll Specialist in Austin — set up the role.
  near_goals:
  - Create a job "Payroll Specialist" in People Operations at the Austin office.
  - Open a req for a Payroll Specialist, finance team, New York
- name: '11'
  steps:
  - {action: click, target: Jobs}
  - {action: click, target: Create Job}
  - {action: type, target: e.g. Senior Software Engineer, value: iOS Engineer}
  - {action: select, target: Department *, value: Engineering}
  - {action: select, target: Office *, value: Remote}
  - {action: select, target: Hiring Manager, value: David Kim}
  - {action: type, target: Number of Openings, value: '3'}
  - {action: click, target: Create Job}
  goals:
  - 'Create the job "iOS Engineer": Engineering, Remote, hiring manager David Kim, 3 openings.'
  - David Kim is hiring three remote engineers; post the role as iOS Engineer under Engineering
  - new req iOS Engineer x3, eng, remote, HM David Kim
  near_goals:
  - 'Create the job "iOS Engineer": Engineering, Remote, hiring manager David Kim, 2 openings.'
  - new req iOS Engineer x3, eng, remote, HM Kevin Wang
- name: '12'
  steps:
  - {action: click, target: Candidates}
  - {action: click, target: Add Candidate}
  - {action: type, target: First Name, value: Noor}
  - {action: type, target: Last Name, value: Haddad}
  - {action: type, target: Email *, value: noor@example.com}
  - {action: select, target: Source, value: Referral}
  - {action: click, target: Add Candidate}
  goals:
  - Add candidate Noor Haddad, noor@example.com, with source Referral.
  - A colleague referred Noor Haddad (noor@example.com); put her in the system
  - 'new referral: "Noor" "Haddad", email "noor@example.com"'
  near_goals:
  - Add candidate Noor Haddad, noor@example.com, with source Agency.
  - 'new referral for the Data Analyst job: Noor Haddad, noor@example.com'
- name: '13'
  steps:
  - {action: click, target: Candidates}
  - {action: click, target: Add Candidate}
  - {action: type, target: First Name, value: Piet}
  - {action: type, target: Last Name, value: Jansen}
  - {action: type, target: Email *, value: pj@example.nl}
  - {action: type, target: Company name, value: Adyen}
  - {action: select, target: Job (optional), value: Backend Engineer}
  - {action: click, target: Add Candidate}
  goals:
  - Add Piet Jansen, pj@example.nl, current company Adyen, as a candidate for Backend Engineer.
  - Piet Jansen of Adyen applied to the backend role from pj@example.nl. Enter him.
  - 'backend applicant: Piet Jansen / pj@example.nl / works at Adyen'
  near_goals:
  - Add Piet Jansen, pj@example.nl, current company Adyen, as a candidate for Product Manager.
  - 'backend applicant: Piet Jansen / pj@example.nl / works at Adyen / phone 555-0177'
- name: '14'
  steps:
  - {action: click, target: Maria Santos | Senior Frontend Engineer | Onsite Interview |}
  - {action: click, target: Notes}
  - {action: type, target: Add a note, value: Needs visa sponsorship}
  - {action: click, target: Save Note}
  goals:
  - Add the note "Needs visa sponsorship" to Maria Santos.
  - 'Jot down on Maria Santos''s profile: Needs visa sponsorship'
  - note for Santos, Needs visa sponsorship
  near_goals:
  - Email "Needs visa sponsorship" to Maria Santos.
  - 'Jot down privately on Maria Santos''s profile: Needs visa sponsorship'
- name: '15'
  steps:
  - {action: click, target: Jordan Williams | Senior Frontend Engineer | Offer | 1d}
  - {action: click, target: Notes}
  - {action: type, target: Add a note, value: Has a competing offer}
  - {action: select, target: form select, value: Private}
  - {action: click, target: Save Note}
  goals:
  - Add a Private note "Has a competing offer" to Jordan Williams.
  - 'Privately record on Jordan''s profile: Has a competing offer'
  - Jordan Williams, Notes tab, write Has a competing offer, choose Private, save.
  near_goals:
  - Add a Public note "Has a competing offer" to Jordan Williams.
  - 'Privately record on Dante''s profile: Has a competing offer'
- name: '16'
  steps:
  - {action: click, target: Alex Chen | Senior Frontend Engineer | Technical Interview |}
  - {action: click, target: Email}
  - {action: type, target: Email subject, value: Next steps}
  - {action: type, target: Write your message here..., value: 'Are you free on Tuesday?'}
  - {action: click, target: Send Email}
  goals:
  - Email Alex Chen with subject "Next steps" and message "Are you free on Tuesday?"
  - Write to the Stripe frontend candidate Alex asking Are you free on Tuesday? with the subject Next steps
  - mail Alex Chen — Next steps — Are you free on Tuesday?
  near_goals:
  - Email Alex Chen with subject "Are you free on Tuesday?" and message "Next steps"
  - mail Ryan Park — Next steps — Are you free on Tuesday?
- name: '17'
  steps:
  - {action: click, target: Alex Chen | Senior Frontend Engineer | Technical Interview |}
  - {action: click, target: Interviews (1)}
  - {action: click, target: Schedule Interview}
  - {action: check, target: Priya Patel, value: 'on'}
  - {action: type, target: Date *, value: '2027-01-12'}
  - {action: select, target: Duration, value: 45 minutes}
  - {action: click, target: Schedule Interview}
  goals:
  - Schedule a 45 minute interview for Alex Chen with Priya Patel on 2027-01-12.
  - Book Priya Patel to interview Alex Chen for three quarters of an hour on January 12, 2027
  - 'Alex Chen interview: 12 Jan 2027, 45 min, interviewer Priya Patel'
  near_goals:
  - Schedule a 90 minute interview for Alex Chen with Priya Patel on 2027-01-12.
  - Book Marcus Johnson to interview Alex Chen for 45 minutes on January 12, 2027
- name: '18'
  steps:
  - {action: click, target: Open settings}
  - {action: click, target: Add Department}
  - {action: type, target: e.g. Data Science, value: Legal}
  - {action: click, target: Add Department}
  goals:
  - Add a department named "Legal".
  - We're starting to hire lawyers, so create a Legal department
  - 'settings: new dept Legal'
  near_goals:
  - Add an office named "Legal".
  - Rename the Finance department to Legal
- name: '19'
  steps:
  - {action: click, target: Manage Offers}
  - {action: click, target: Create Offer}
  - {action: select, target: Candidate / Application *, value: Maria Santos - Senior Frontend Engineer}
  - {action: type, target: e.g. 150000, value: '172000'}
  - {action: type, target: e.g. 10000, value: '8000'}
  - {action: type, target: Start Date, value: '2027-03-01'}
  - {action: click, target: Create Offer}
  goals:
  - 'Create an offer for Maria Santos: salary 172000, signing bonus 8000, start date 2027-03-01.'
  - Offer Maria Santos $172,000 plus $8,000 on signing, starting March 1, 2027
  - Santos offer, 172000 base, 8000 bonus, begins 1 Mar 2027
  near_goals:
  - 'Create an offer for Maria Santos: salary 172000, signing bonus 8000, equity 0.04%, start date 2027-03-01.'
  - Offer Maria Santos $178,000 plus $2,000 on signing, starting March 1, 2027
- name: '21'
  steps:
  - {action: click, target: Alex Chen | Senior Frontend Engineer | Technical Interview |}
  - {action: click, target: Move Stage}
  - {action: click, target: Select Take Home Test}
  - {action: click, target: Move to Stage}
  - {action: click, target: Notes}
  - {action: type, target: Add a note, value: Exercise sent today}
  - {action: click, target: Save Note}
  goals:
  - Move Alex Chen to Take Home Test and add the note "Exercise sent today".
  - Note Exercise sent today on Alex Chen and put him in the take-home stage
  - 'Alex Chen: stage take home, note ''Exercise sent today'''
  near_goals:
  - Move Alex Chen to Onsite Interview and add the note "Exercise sent today".
  - Put Alex Chen in the take-home stage
- name: '22'
  kind: compares
  steps:
  - {action: click, target: Ryan Park | Senior Frontend Engineer | Application Review |}
  - {action: click, target: Move Stage}
  - {action: click, target: Select Recruiter Phone Screen}
  - {action: click, target: Move to Stage}
  goals:
  - Move the dashboard candidate with the most days in stage to Recruiter Phone Screen.
  - Whoever on my dashboard has waited longest should advance to the recruiter call
  - One person on the dashboard has been stuck over 10 days; move them to recruiter phone screen.
  near_goals:
  - Move the dashboard candidate with the fewest days in stage to Recruiter Phone Screen.
  - Whoever on my dashboard has waited longest should be rejected
- name: '23'
  kind: compares
  steps:
  - {action: click, target: Jordan Williams | Senior Frontend Engineer | Offer | 1d}
  - {action: click, target: Move Stage}
  - {action: click, target: Select Hired}
  - {action: click, target: Move to Stage}
  goals:
  - Move the dashboard candidate with the fewest days in stage to Hired.
  - Mark as hired whoever on my dashboard is furthest along the pipeline
  - 'dashboard list, lowest Days value: hired'
  near_goals:
  - Move the dashboard candidate with the most days in stage to Hired.
  - Reject whoever on my dashboard is furthest along the pipeline
- name: '24'
  kind: visit
  steps:
  - {action: click, target: Jobs}
  - {action: select, target: 'form select #1', value: Draft}
  goals:
  - Filter Jobs by Draft status.
  - Show the roles still in draft
  - draft reqs only
  near_goals:
  - Filter Jobs by Closed status.
  - Create a draft job
- name: '25'
  kind: visit
  steps:
  - {action: click, target: Jobs}
  - {action: select, target: 'form select #2', value: Engineering}
  - {action: select, target: 'form select #3', value: Remote}
  goals:
  - Show Engineering jobs in the Remote office.
  - List our remote engineering roles
  - On Jobs, filter department Engineering and office Remote.
  near_goals:
  - Show Product jobs in the Remote office.
  - List our Austin engineering roles
- name: '26'
  kind: visit
  steps:
  - {action: click, target: Candidates}
  - {action: select, target: form select, value: Agency}
  goals:
  - Filter candidates by source Agency.
  - Show people who came to us through an agency
  - agency candidates list
  near_goals:
  - Filter candidates by source Referral.
  - Add an agency candidate
- name: '27'
  kind: visit
  steps:
  - {action: click, target: Interviews}
  - {action: click, target: Cancelled}
  goals:
  - Open the Cancelled interviews tab.
  - Show interviews that were called off
  - Interviews > Cancelled
  near_goals:
  - Open the Past interviews tab.
  - Call off the next interview
- name: '28'
  kind: question
  steps:
  - {action: click, target: Jobs}
  - {action: select, target: 'form select #3', value: New York}
  goals:
  - How many jobs are in the New York office?
  - Count our New York roles
  answer: '3'
- name: '29'
  kind: question
  steps:
  - {action: click, target: Manage Offers}
  goals:
  - What is the signing bonus in Dante Rivera's offer?
  - How much does Dante get for signing?
  answer: $10,000
- name: '30'
  steps:
  - {action: click, target: Jobs}
  - {action: click, target: Backend Engineer | Engineering | Remote | open | 3}
  - {action: click, target: Edit Job}
  - {action: type, target: Job Title, value: Platform Engineer}
  - {action: click, target: Save Changes}
  goals:
  - Change the title of the Backend Engineer job to "Platform Engineer".
  - Retitle the backend role Platform Engineer
  - The remote engineering req goes by Platform Engineer now; rename it.
  near_goals:
  - Create a job titled "Platform Engineer".
  - Retitle the DevOps role Platform Engineer
- name: '31'
  steps:
  - {action: click, target: Jobs}
  - {action: click, target: Marketing Coordinator | Marketing | New York | open |}
  - {action: click, target: Edit Job}
  - {action: select, target: Status, value: Closed}
  - {action: click, target: Save Changes}
  goals:
  - Set the Marketing Coordinator job to Closed.
  - We've stopped hiring for the marketing role, close it
  - close Marketing Coordinator req
  near_goals:
  - Set the Marketing Coordinator job to Draft.
  - close Account Executive req
- name: '32'
  steps:
  - {action: click, target: Jobs}
  - {action: click, target: UX Researcher | Design | San Francisco HQ | draft}
  - {action: click, target: Edit Job}
  - {action: select, target: Status, value: Open}
  - {action: type, target: Openings, value: '2'}
  - {action: click, target: Save Changes}
  goals:
  - Set the UX Researcher job to Open with 2 openings.
  - Take the draft research role live and make it two seats
  - 'UX Researcher: open it, headcount 2'
  near_goals:
  - Set the UX Researcher job to Closed with 2 openings.
  - 'UX Researcher: open it, headcount 4'
- name: '33'
  kind: compares
  steps:
  - {action: click, target: Jobs}
  - {action: click, target: Backend Engineer | Engineering | Remote | open | 3}
  - {action: click, target: Edit Job}
  - {action: select, target: Status, value: Draft}
  - {action: click, target: Save Changes}
  goals:
  - Set the job with the most openings to Draft.
  - Whichever role has the biggest headcount should go back to draft
  - Only one job has more than two openings. Make it a draft.
  near_goals:
  - Set the job with the fewest candidates to Draft.
  - Whichever role has the biggest headcount should be closed
