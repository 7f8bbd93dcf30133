# Model-labelled. README.md names the application.
application: iw86
demonstrations:
- name: '6'
  kind: compares
  steps:
  - {action: click, target: High Performance Climbing Coaching Advanced level 12 weeks 4.8 /}
  - {action: click, target: Add to Learning Plan}
  goals:
  - Add the longest featured course to my learning plan.
  - Of the courses on the home page, put the one with the most weeks in my plan
  - 'learning plan: add the only featured course over 10 weeks'
  near_goals:
  - Add the shortest featured course to my learning plan.
  - Of the courses on the home page, put the best rated in my plan
- name: '7'
  steps:
  - {action: click, target: Contact}
  - {action: type, target: Full name, value: Lena Voss}
  - {action: type, target: Email address, value: lena@example.org}
  - {action: select, target: Topic, value: Job Board}
  - {action: type, target: Subject, value: Posting a vacancy}
  - {action: type, target: Message, value: 'How do we list a setter job?'}
  - {action: click, target: Send message}
  goals:
  - Send a Job Board contact message from Lena Voss, lena@example.org, subject "Posting a vacancy", message "How do we list a setter job?"
  - 'I''m Lena Voss (lena@example.org). Ask the association about its job board: How do we list a setter job? Subject: Posting a vacancy'
  - 'contact form: Lena Voss / lena@example.org / job board / Posting a vacancy / How do we list a setter job?'
  - Send a message with full name Lena Voss, email lena@example.org, topic Job Board, subject "Posting a vacancy" and message "How do we list a setter job?"
  - Ask 'How do we list a setter job?' through the contact form under Job Board, titled 'Posting a vacancy', as Lena Voss (lena@example.org).
  - I'm Lena Voss, lena@example.org. Write to them about the job board with the subject "Posting a vacancy" and the body "How do we list a setter job?"
  near_goals:
  - Send a Membership Support contact message from Lena Voss, lena@example.org, subject "Posting a vacancy", message "How do we list a setter job?"
  - Post a setter vacancy on the job board as Lena Voss, lena@example.org
  - Send a message with full name Lena Voss, email lena@example.org, topic Membership, subject "Posting a vacancy" and message "How do we list a setter job?"
  - Ask 'How do we list a coach job?' through the contact form under Job Board, titled 'Posting a vacancy', as Lena Voss (lena@example.org).
  - I'm Lena Voss, lena@example.org. Write to them about the job board with the body "Posting a vacancy" and the subject "How do we list a setter job?"
- name: '8'
  steps:
  - {action: click, target: Contact}
  - {action: type, target: Full name, value: Raj Mehta}
  - {action: type, target: Email address, value: raj@example.com}
  - {action: select, target: Topic, value: Event Registration}
  - {action: type, target: Subject, value: Refund}
  - {action: type, target: Message, value: I can no longer attend the Denver lab.}
  - {action: click, target: Send message}
  goals:
  - Contact the association as Raj Mehta, raj@example.com, topic Event Registration, subject "Refund", message "I can no longer attend the Denver lab."
  - 'Write to support about my event registration, headed Refund: I can no longer attend the Denver lab. I''m Raj Mehta, raj@example.com'
  - From Raj Mehta (raj@example.com), send an event registration enquiry 'Refund' saying 'I can no longer attend the Denver lab.'
  - Send an Event Registration message from Raj Mehta, raj@example.com, with subject "Refund" and message "I can no longer attend the Denver lab."
  - Tell them 'I can no longer attend the Denver lab.' via the contact form, headed Refund, under Event Registration, signed Raj Mehta (raj@example.com).
  - For Raj Mehta at raj@example.com, submit an enquiry on the Event Registration topic titled "Refund" that says "I can no longer attend the Denver lab."
  near_goals:
  - Contact the association as Raj Mehta, raj@example.org, topic Event Registration, subject "Refund", message "I can no longer attend the Denver lab."
  - From Raj Mehta (raj@example.com), send an education courses enquiry 'Refund' saying 'I can no longer attend the Denver lab.'
  - Send an Event Registration message from Raj Mehta, raj@example.org, with subject "Refund" and message "I can no longer attend the Denver lab."
  - Tell them 'I can no longer attend the Denver lab.' via the contact form, headed Transfer, under Event Registration, signed Raj Mehta (raj@example.com).
  - For Raj Mehta at raj@example.com, submit an enquiry on the Job Board topic titled "Refund" that says "I can no longer attend the Denver lab."
- name: '9'
  kind: compares
  steps:
  - {action: click, target: Membership}
  - {action: click, target: Select plan, row: Student Professional Membership}
  - {action: click, target: Continue to checkout}
  goals:
  - Select the cheapest membership plan and continue to checkout.
  - Take me to the checkout page for the lowest-priced membership
  - open checkout with the only plan under $60
  near_goals:
  - Select the most expensive membership plan and continue to checkout.
  - Buy and pay for the lowest-priced membership
- name: '11'
  kind: compares
  steps:
  - {action: click, target: Membership}
  - {action: click, target: Select plan, row: Corporate Supporter}
  - {action: click, target: Continue to checkout}
  goals:
  - Select the most expensive membership plan and continue to checkout.
  - Bring up checkout for the priciest membership tier
  - 'One plan costs over $1,000: pick it and stop at checkout.'
  near_goals:
  - Select the cheapest membership plan and continue to checkout.
  - Add the priciest membership tier to the comparison
- name: '13'
  kind: visit
  steps:
  - {action: click, target: Workshops}
  - {action: select, target: State, value: UT}
  goals:
  - Filter workshops by state UT.
  - Show workshops in Utah
  - I'm in Utah, list the workshops here
  - On Workshops, set the State filter to UT.
  - Show me the workshops held in Utah.
  - I live in UT, so narrow the workshops to that state.
  near_goals:
  - Filter workshops by state CO.
  - Show competitions in Utah
  - On Workshops, set the State filter to CO.
  - Show me the gyms located in Utah.
  - I live in UT, so narrow the workshops to that state and sort them by fee.
- name: '15'
  kind: visit
  steps:
  - {action: click, target: Gym Directory, row: Main navigation}
  - {action: type, target: Location, value: Denver}
  - {action: select, target: Radius, value: 50 miles}
  - {action: check, target: Only gyms with youth programs, value: 'on'}
  - {action: click, target: Search gyms}
  goals:
  - Search for gyms with youth programs within 50 miles of Denver.
  - Find places my kid can join a climbing program, up to 50 miles from Denver
  - 'gym directory: Denver, 50 mi, youth only'
  - Search the Gym Directory with location Denver, radius 50 miles and only gyms with youth programs.
  - Find gyms that run kids' programs no more than 50 miles from Denver.
  - Within 50 miles of "Denver", list the gyms with youth programs.
  near_goals:
  - Search for gyms with youth programs within 100 miles of Denver.
  - 'gym directory: Seattle, 50 mi, youth only'
  - Search the Gym Directory with location Denver, radius 25 miles and only gyms with youth programs.
  - Find gyms that run kids' programs no more than 50 miles from Boulder.
  - Within 50 miles of "Denver", list the gyms without youth programs.
- name: '16'
  kind: visit
  steps:
  - {action: click, target: Committees & Volunteering, row: Main navigation}
  - {action: select, target: Meeting format, value: Hybrid}
  goals:
  - Filter committees by Hybrid meeting format.
  - Show committees that meet partly online and partly in person
  - hybrid committees list
  - In Committees & Volunteering, set Meeting format to Hybrid.
  - Show only the committees that meet in hybrid form.
  - I travel a lot, so list the hybrid committees.
  near_goals:
  - Filter committees by Online meeting format.
  - Volunteer for the hybrid committee
  - In Committees & Volunteering, set Meeting format to Virtual.
  - Hide the committees that meet in hybrid form.
  - I travel a lot, so list the hybrid workshops.
- name: '17'
  kind: visit
  steps:
  - {action: click, target: Workshops}
  - {action: select, target: Sort by, value: Registration Fee - Low to High}
  goals:
  - Sort workshops by registration fee, low to high.
  - List the workshops cheapest first
  - workshops by ascending price
  - Sort the workshops by Registration Fee - Low to High.
  - List workshops with the cheapest first.
  - Money is tight, so order the workshops by ascending price.
  near_goals:
  - Sort workshops by registration fee, high to low.
  - Register for the cheapest workshop
  - Sort the workshops by Registration Fee - High to Low.
  - List workshops with the soonest first.
  - Money is tight, so order the workshops by ascending price and show only those in UT.
- name: '18'
  kind: question
  steps:
  - {action: click, target: Membership}
  goals:
  - What is the annual price of Gym Partner – Premium?
  - How much does the premium gym membership cost a year?
  answer: $950.00
- name: '19'
  kind: question
  steps:
  - {action: click, target: Workshops}
  goals:
  - How many workshops are listed?
  - Count the association's workshops
  answer: '7'
