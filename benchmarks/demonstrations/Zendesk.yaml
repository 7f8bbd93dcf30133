# Model-labelled. README.md names the application.
application: Zendesk
demonstrations:
- name: '1'
  steps:
  - {action: click, target: 'open | #1001 | Cannot login to dashboard after password'}
  - {action: select, target: Priority, value: Urgent}
  goals:
  - 'Set the priority of ticket #1001 to Urgent.'
  - Alex can't log in after his password reset; bump that to urgent
  - 1001 -> urgent
  - 'Change ticket #1001''s priority to Urgent.'
  - Alex Thompson is locked out, so flag the dashboard login ticket as urgent.
  - Raise "Cannot login to dashboard after password reset" to Urgent priority.
  near_goals:
  - 'Set ticket #1001 to Low priority.'
  - Make the Slack integration ticket urgent
  - 'Change ticket #1010''s priority to Urgent.'
  - Alex Thompson is locked out, so flag the dashboard login ticket as solved.
  - Raise "Cannot login to dashboard after password reset" to Urgent priority and assign it to me.
- name: '2'
  steps:
  - {action: click, target: 'pending | #1002 | Billing discrepancy on January invoice |'}
  - {action: select, target: Status, value: Solved}
  goals:
  - Change the status of "Billing discrepancy on January invoice" to Solved.
  - Resolve Jordan's invoice complaint
  - 'We refunded the difference, so #1002 is solved.'
  near_goals:
  - 'Put #1002 on hold.'
  - Delete the January invoice ticket
- name: '3'
  steps:
  - {action: click, target: 'new | #1015 | SSO configuration errors after domain change'}
  - {action: select, target: Assignee, value: Emily Rodriguez}
  goals:
  - 'Assign ticket #1015 to Emily Rodriguez.'
  - Have Emily take the SSO problem
  - Open the SSO configuration ticket and pick Emily Rodriguez as Assignee.
  - 'Set the assignee of #1015 to Emily Rodriguez.'
  - Hand Nina Patel's SSO ticket to Emily Rodriguez.
  - Emily should take over the ticket about SSO configuration errors.
  near_goals:
  - Give the SSO ticket to Priya.
  - 'Add Emily Rodriguez as a follower of #1015.'
  - 'Set the requester of #1015 to Emily Rodriguez.'
  - Hand Nina Patel's dark mode ticket to Emily Rodriguez.
  - Marcus should take over the ticket about SSO configuration errors.
- name: '4'
  steps:
  - {action: click, target: All unsolved tickets}
  - {action: click, target: '#1005 Feature request: Dark mode support Nina Patel Nina Patel'}
  - {action: click, target: Delete ticket}
  - {action: click, target: Delete}
  goals:
  - 'Delete the ticket "Feature request: Dark mode support".'
  - Get rid of Nina's dark mode request
  - '#1005 is a duplicate, remove it for good'
  - 'Please delete ticket #1005.'
  - Get rid of Nina Patel's dark mode feature request.
  - The dark mode ticket is a duplicate, so remove it.
  near_goals:
  - Close the dark mode request.
  - Delete Nina Patel's SSO ticket.
  - 'Please delete ticket #1006.'
  - Solve Nina Patel's dark mode feature request.
  - The dark mode ticket is a duplicate, so remove its tags.
- name: '5'
  steps:
  - {action: click, target: 'open | #1001 | Cannot login to dashboard after password'}
  - {action: click, target: ×, row: urgent-fix}
  goals:
  - 'Remove the urgent-fix tag from ticket #1001.'
  - The dashboard login ticket shouldn't be labelled urgent-fix any more
  - untag urgent-fix on 1001
  - 'On ticket #1001, remove the tag "urgent-fix".'
  - Take the urgent-fix label off Alex Thompson's login ticket.
  - Ticket 1001 should no longer be tagged urgent-fix.
  near_goals:
  - 'Remove the password tag from #1001.'
  - Add an urgent-fix tag to the login ticket
  - 'On ticket #1001, add the tag "urgent-fix".'
  - Take the password label off Alex Thompson's login ticket.
  - Ticket 1011 should no longer be tagged urgent-fix.
- name: '6'
  steps:
  - {action: click, target: All unsolved tickets}
  - {action: click, target: '#1007 Integration with Slack not sending notifications Alex Thompson Alex'}
  - {action: click, target: Apply macro}
  - {action: click, target: Escalate to Tier 2}
  goals:
  - 'Apply the "Escalate to Tier 2" macro to ticket #1007.'
  - Escalate the Slack notifications issue to second-line support
  - Run the tier 2 escalation on Alex's Slack ticket.
  - 'On ticket #1007, apply the macro Escalate to Tier 2.'
  - Run the Tier 2 escalation macro on the Slack notifications ticket.
  - We can't fix Alex Thompson's Slack integration issue, so use the macro to escalate it to Tier 2.
  near_goals:
  - 'Apply the Transfer to Billing macro to #1007.'
  - Escalate Alex's login ticket to Tier 2
  - 'On ticket #1007, apply the macro Close and redirect.'
  - Run the Tier 2 escalation macro on the billing discrepancy ticket.
  - We can't fix Alex Thompson's Slack integration issue, so use the macro to escalate it to Tier 2 and set it to Urgent.
- name: '7'
  steps:
  - {action: click, target: All unsolved tickets}
  - {action: check, target: '#1006', value: 'on'}
  - {action: click, target: Mark as spam}
  goals:
  - 'Mark ticket #1006 as spam.'
  - Chris Brown's API docs ticket is junk, flag it as such
  - 'In All unsolved tickets, tick #1006 and click Mark as spam.'
  - Mark "Cannot access API documentation" as spam.
  - Chris Brown's API documentation ticket is junk, so report it as spam.
  - Flag ticket 1006 as spam.
  near_goals:
  - 'Delete ticket #1006.'
  - Flag Rachel Kim's ticket as spam
  - Unmark "Cannot access API documentation" as spam.
  - Chris Brown's API documentation ticket is junk, so delete it.
  - Flag ticket 1009 as spam.
- name: '8'
  steps:
  - {action: click, target: All unsolved tickets}
  - {action: click, target: '#1009 Mobile app performance issues on Android Lisa Wang Lisa'}
  - {action: select, target: Group, value: Engineering}
  goals:
  - 'Change the group of #1009 to Engineering.'
  - Route the Android performance problem to the engineers
  - Lisa Wang's ticket belongs with Engineering.
  near_goals:
  - 'Move #1009 to Tier 1 Support.'
  - Send the upload crash ticket to Engineering
- name: '9'
  steps:
  - {action: click, target: All unsolved tickets}
  - {action: click, target: '#1010 Need to change organization admin Rachel Kim Rachel Kim'}
  - {action: select, target: Type, value: Incident}
  goals:
  - 'Set the type of ticket #1010 to Incident.'
  - Treat Rachel's org admin change as an incident
  - reclassify "Need to change organization admin" as incident
  - 'Change the Type of #1010 to Incident.'
  - Classify Rachel Kim's organization admin ticket as an incident.
  - Ticket 1010 should be treated as an incident; update its type.
  near_goals:
  - 'Make #1010 a Question.'
  - Classify the API documentation ticket as an incident.
  - 'Change the Type of #1010 to Problem.'
  - Tag Rachel Kim's organization admin ticket with "incident".
  - Ticket 1001 should be treated as an incident; update its type.
- name: '10'
  steps:
  - {action: click, target: 'open | #1001 | Cannot login to dashboard after password'}
  - {action: click, target: Show more}
  - {action: click, target: Add follower}
  - {action: click, target: David Kim}
  goals:
  - 'Add David Kim as a follower on #1001.'
  - Have David follow the dashboard login ticket
  - David Kim wants updates on Alex's password reset issue, add him to the followers.
  near_goals:
  - 'Assign #1001 to David Kim.'
  - Have Priya follow the dashboard login ticket
- name: '11'
  steps:
  - {action: click, target: 'open | #1001 | Cannot login to dashboard after password'}
  - {action: click, target: Show more}
  - {action: click, target: follower chip remove lucide}
  goals:
  - 'Remove Marcus from the followers of ticket #1001.'
  - Marcus needn't follow the password reset ticket any longer
  - unfollow Marcus on 1001
  - 'On ticket #1001, remove the follower Marcus.'
  - Marcus no longer needs to follow the dashboard login ticket, so take him off it.
  - Drop Marcus as a follower of Alex Thompson's password reset ticket.
  near_goals:
  - 'Add Marcus as a follower on #1001.'
  - Unassign the password reset ticket
  - 'On ticket #1001, add the follower Marcus.'
  - David no longer needs to follow the dashboard login ticket, so take him off it.
  - Drop Marcus as the assignee of Alex Thompson's password reset ticket.
- name: '12'
  steps:
  - {action: click, target: All unsolved tickets}
  - {action: click, target: '#1006 Cannot access API documentation Chris Brown Chris Brown |'}
  - {action: click, target: Apply macro}
  - {action: click, target: Request more information}
  goals:
  - 'Apply the Request more information macro to #1006.'
  - Use the canned response to ask Chris Brown for more details on his ticket
  - 'API documentation ticket: run the macro that requests more info'
  near_goals:
  - 'Apply "Close and redirect to FAQ" to #1006.'
  - 'Run the request-more-info macro on #1010'
- name: '13'
  steps:
  - {action: click, target: 'open | #1011 | Two-factor authentication setup failing | Mike', row: Recent Tickets}
  - {action: select, target: Assignee, value: — Unassigned —}
  goals:
  - 'Set the assignee of #1011 to Unassigned.'
  - Take me off the two-factor ticket and leave it without an owner
  - Unassign Mike Davis's ticket.
  - 'Unassign ticket #1011.'
  - Clear the assignee on Mike Davis's two-factor authentication ticket.
  - '"Two-factor authentication setup failing" should be assigned to nobody.'
  near_goals:
  - 'Reassign #1011 to Marcus Johnson.'
  - Unassign the dashboard login ticket
  - 'Unassign ticket #1001.'
  - Clear the priority on Mike Davis's two-factor authentication ticket.
  - '"Two-factor authentication setup failing" should be assigned to me.'
- name: '14'
  steps:
  - {action: click, target: 'open | #1003 | App crashes when uploading files >'}
  - {action: type, target: Type your reply, value: A fix ships on Thursday.}
  - {action: click, target: Submit as Open}
  goals:
  - 'Send the public reply "A fix ships on Thursday." on ticket #1003.'
  - 'Tell Maria about her upload crash: A fix ships on Thursday.'
  - Answer 1003 with "A fix ships on Thursday." and keep it open
  - 'Reply "A fix ships on Thursday." on ticket #1003 and submit it as Open.'
  - 'Tell Maria Garcia on her upload crash ticket: ''A fix ships on Thursday.'''
  - Post "A fix ships on Thursday." as a public answer on the ticket about the app crashing on large uploads.
  near_goals:
  - 'Add the internal note "A fix ships on Thursday." to #1003.'
  - 'Reply "A fix ships on Thursday." on #1003 and solve it.'
  - 'Reply "A fix ships on Thursday." on ticket #1003 and submit it as Solved.'
  - 'Tell Maria Garcia on her upload crash ticket: ''A fix ships on Tuesday.'''
  - Post "A fix ships on Thursday." as an internal note on the ticket about the app crashing on large uploads.
- name: '15'
  steps:
  - {action: click, target: 'open | #1011 | Two-factor authentication setup failing | Mike', row: Recent Tickets}
  - {action: click, target: Internal note}
  - {action: type, target: Add an internal note, value: Phone clock may be out of sync}
  - {action: click, target: Submit as Open}
  goals:
  - 'Add an internal note to #1011: "Phone clock may be out of sync".'
  - On the 2FA ticket, note for agents only that Phone clock may be out of sync
  - Private note on Mike Davis's ticket - Phone clock may be out of sync
  - 'On ticket #1011, submit the internal note ''Phone clock may be out of sync''.'
  - Leave a private note for the team on Mike Davis's two-factor ticket saying "Phone clock may be out of sync".
  - Without the customer seeing it, write Phone clock may be out of sync on ticket 1011.
  near_goals:
  - 'Reply to Mike Davis: "Phone clock may be out of sync".'
  - 'Add the internal note "Phone clock may be out of sync" to #1001.'
  - 'On ticket #1011, submit the public reply ''Phone clock may be out of sync''.'
  - Leave a private note for the team on Mike Davis's two-factor ticket saying "Server clock may be out of sync".
  - Without the customer seeing it, write Phone clock may be out of sync on ticket 1012.
- name: '16'
  steps:
  - {action: click, target: 'open | #1001 | Cannot login to dashboard after password'}
  - {action: type, target: Type your reply, value: Glad you are back in!}
  - {action: click, target: green submit btn caret lucide chevron down}
  - {action: click, target: Submit as Solved}
  - {action: click, target: Submit as Solved}
  goals:
  - 'Reply "Glad you are back in!" on #1001 and submit it as Solved.'
  - Wrap up Alex's login ticket as resolved with the message Glad you are back in!
  - Solve 1001, telling the customer "Glad you are back in!"
  - 'Submit ticket #1001 as Solved with the reply "Glad you are back in!".'
  - 'Alex Thompson can log in again: answer ''Glad you are back in!'' and resolve the login ticket.'
  - Solve the password reset ticket, telling the customer "Glad you are back in!".
  near_goals:
  - 'Reply "Glad you are back in!" on #1001 and set it to Pending.'
  - 'Solve #1001 with the internal note "Glad you are back in!"'
  - 'Submit ticket #1001 as Pending with the reply "Glad you are back in!".'
  - 'Alex Thompson can log in again: answer ''Glad you are back in!'' and delete the login ticket.'
  - Solve the password reset ticket, telling the customer "Glad you are all set!".
- name: '17'
  steps:
  - {action: click, target: 'pending | #1002 | Billing discrepancy on January invoice |'}
  - {action: type, target: tag input, value: refund}
  - {action: press, target: tag input, value: Enter}
  goals:
  - 'Add the tag "refund" to ticket #1002.'
  - Label the January invoice complaint refund
  - tag Jordan's billing discrepancy with refund
  - 'Tag ticket #1002 with "refund".'
  - Put the refund label on Jordan Lee's January invoice ticket.
  - So that finance can find it, add refund to the tags of the billing discrepancy ticket.
  near_goals:
  - 'Tag #1008 with "refund".'
  - 'Replace the invoice tag on #1002 with refund.'
  - 'Tag ticket #1002 with "credit".'
  - Take the refund label off Jordan Lee's January invoice ticket.
  - So that finance can find it, add refund to the subject of the billing discrepancy ticket.
- name: '20'
  steps:
  - {action: click, target: Customers}
  - {action: click, target: LW Lisa Wang lisa.wang@globalretail.com | Global Retail | 1 |}
  - {action: click, target: +1-555-1007}
  - {action: type, target: Phone, value: +1-555-2288}
  - {action: click, target: Save}
  goals:
  - Change Lisa Wang's phone to +1-555-2288.
  - 'Lisa at Global Retail has a new number: +1-555-2288'
  - In Customers, update the phone of lisa.wang@globalretail.com to "+1-555-2288".
  - Update the Phone of the customer Lisa Wang to +1-555-2288.
  - Lisa at Global Retail has a new number, +1-555-2288; save it on her profile.
  - Record +1-555-2288 as the telephone number for lisa.wang@globalretail.com.
  near_goals:
  - Change Maria Garcia's phone to +1-555-2288.
  - Put +1-555-2288 in Lisa Wang's notes
  - Update the Phone of the customer Lisa Wang to +1-555-2882.
  - Rachel at Global Retail has a new number, +1-555-2288; save it on her profile.
  - Record +1-555-2288 in the notes for lisa.wang@globalretail.com.
- name: '21'
  steps:
  - {action: click, target: Customers}
  - {action: click, target: LW Lisa Wang lisa.wang@globalretail.com | Global Retail | 1 |}
  - {action: click, target: —}
  - {action: type, target: Notes, value: Prefers morning calls}
  - {action: click, target: Save}
  goals:
  - Set the notes of customer Lisa Wang to "Prefers morning calls".
  - 'Jot on Lisa''s profile: Prefers morning calls'
  - 'Lisa Wang, user notes: Prefers morning calls'
  - In Lisa Wang's Notes field, save "Prefers morning calls".
  - Jot down 'Prefers morning calls' on the profile of lisa.wang@globalretail.com.
  - Add the note Prefers morning calls to Lisa Wang's customer record.
  near_goals:
  - Add the internal note "Prefers morning calls" to Lisa Wang's ticket.
  - 'Note on Global Retail: Prefers morning calls'
  - In Lisa Wang's Notes field, save "Prefers evening calls".
  - Jot down 'Prefers morning calls' on the profile of mike.d@acmecorp.com.
  - Add the note Prefers morning calls to Lisa Wang's latest ticket.
- name: '22'
  steps:
  - {action: click, target: Organizations}
  - {action: click, target: TechStart Inc | techstart.io | 2 | 4 startup growth}
  - {action: click, target: Recently upgraded to Pro plan}
  - {action: type, target: Notes, value: Renewal due in June}
  - {action: click, target: Save}
  goals:
  - Change TechStart Inc's notes to "Renewal due in June".
  - Overwrite the note on the techstart.io company with Renewal due in June
  - TechStart's account note is stale; it should say "Renewal due in June"
  - Set the notes of the organization TechStart Inc to "Renewal due in June".
  - Replace the note on the techstart.io organization with 'Renewal due in June'.
  - TechStart's notes are out of date; they should read Renewal due in June.
  near_goals:
  - Change Acme Corp's notes to "Renewal due in June".
  - Set TechStart's details to "Renewal due in June".
  - Set the notes of the organization Acme Corp to "Renewal due in June".
  - Replace the note on the techstart.io organization with 'Renewal due in July'.
  - TechStart's tags are out of date; they should read Renewal due in June.
- name: '23'
  steps:
  - {action: click, target: All unsolved tickets}
  - {action: check, target: '#1002', value: 'on'}
  - {action: check, target: '#1007', value: 'on'}
  - {action: click, target: Edit}
  - {action: select, target: Priority, value: Low}
  - {action: click, target: Apply}
  goals:
  - 'Set tickets #1002 and #1007 to Low priority.'
  - Deprioritize the January invoice and Slack tickets to low
  - 'Bulk edit 1002 + 1007: priority Low'
  - 'Change the priority of both #1007 and #1002 to Low.'
  - The January invoice ticket and the Slack integration ticket can wait, so make them low priority.
  - Bulk edit tickets 1002 and 1007 down to Low priority.
  near_goals:
  - 'Set #1002 and #1008 to Low priority.'
  - Make the invoice and Slack tickets high priority
  - 'Change the priority of both #1007 and #1002 to Normal.'
  - The January invoice ticket and the SSO errors ticket can wait, so make them low priority.
  - Bulk edit tickets 1002, 1007 and 1008 down to Low priority.
- name: '24'
  steps:
  - {action: click, target: 'new | #1015 | SSO configuration errors after domain change'}
  - {action: select, target: Assignee, value: David Kim}
  - {action: select, target: Priority, value: Urgent}
  goals:
  - 'Assign #1015 to David Kim and set its priority to Urgent.'
  - SSO errors need David on them, marked urgent
  - Make Nina's SSO ticket urgent and hand it to David Kim.
  - 'On ticket #1015, set Priority to Urgent and Assignee to David Kim.'
  - Give Nina Patel's SSO ticket to David Kim and flag it as urgent.
  - 'The SSO configuration errors ticket is urgent now: mark it so and make David its assignee.'
  near_goals:
  - 'Assign #1015 to David Kim.'
  - 'Give #1015 to David Kim, make it urgent and move it to Engineering.'
  - 'On ticket #1015, set Priority to High and Assignee to David Kim.'
  - Give Nina Patel's SSO ticket to Emily Rodriguez and flag it as urgent.
  - 'The SSO configuration errors ticket is urgent now: mark it so and make David its follower.'
- name: '25'
  steps:
  - {action: click, target: All unsolved tickets}
  - {action: click, target: '#1008 Subscription upgrade not reflected Tom Anderson Tom Anderson |'}
  - {action: select, target: Status, value: Hold}
  - {action: type, target: tag input, value: stripe}
  - {action: press, target: tag input, value: Enter}
  goals:
  - 'Put #1008 on Hold and add the tag "stripe".'
  - 'Tom''s subscription upgrade ticket: hold it and label it stripe'
  - We're waiting on the processor for 1008, so set hold and tag stripe
  - 'Set the status of ticket #1008 to Hold and tag it "stripe".'
  - Label Tom Anderson's subscription upgrade ticket with stripe and place it on hold.
  - While we wait for the payment provider, put ticket 1008 on hold and add its 'stripe' tag.
  near_goals:
  - 'Set #1008 to Pending and tag it "stripe".'
  - 'Put #1002 on hold and tag it stripe'
  - 'Set the status of ticket #1008 to Pending and tag it "stripe".'
  - Label Tom Anderson's subscription upgrade ticket with paypal and place it on hold.
  - While we wait for the payment provider, put ticket 1008 on hold and remove its 'stripe' tag.
- name: '26'
  steps:
  - {action: click, target: 'open | #1003 | App crashes when uploading files >'}
  - {action: select, target: Group, value: Engineering}
  - {action: click, target: Home}
  - {action: click, target: 'pending | #1002 | Billing discrepancy on January invoice |'}
  - {action: select, target: Priority, value: High}
  goals:
  - 'Move #1003 to the Engineering group and set #1002 to High priority.'
  - Send the upload crash to Engineering, then raise the January invoice ticket to high
  - '1003: Engineering. 1002: high priority.'
  - 'Set the group of #1003 to Engineering and the priority of #1002 to High.'
  - Make the January invoice ticket high priority, and route the upload crash ticket to Engineering.
  - Pass Maria Garcia's crash report to the Engineering team, then raise Jordan Lee's billing ticket to High.
  near_goals:
  - 'Move #1002 to Engineering and set #1003 to High priority.'
  - 'Move #1003 to Engineering and solve #1002.'
  - 'Set the group of #1002 to Engineering and the priority of #1003 to High.'
  - Make the January invoice ticket high priority, and route the upload crash ticket to Billing.
  - Pass Maria Garcia's crash report to the Engineering team, then raise Jordan Lee's billing ticket to Urgent.
- name: '27'
  kind: compares
  steps:
  - {action: click, target: All unsolved tickets}
  - {action: click, target: '#1012 Data import from legacy system Jordan Lee Jordan Lee'}
  - {action: select, target: Priority, value: High}
  goals:
  - Set the oldest unsolved ticket to High priority.
  - Whichever unresolved request has waited longest should be high priority
  - Raise the earliest-requested unsolved ticket to High
  near_goals:
  - Set the newest unsolved ticket to High priority.
  - Make the oldest unsolved ticket urgent
- name: '28'
  kind: compares
  steps:
  - {action: click, target: All unsolved tickets}
  - {action: click, target: '#1015 SSO configuration errors after domain change Nina Patel Nina'}
  - {action: select, target: Status, value: Open}
  goals:
  - Set the most recently requested unsolved ticket to Open.
  - Change the status of the latest ticket that came in to open
  - 'newest ticket: status Open'
  near_goals:
  - Set the oldest unsolved ticket to Open.
  - Mark the newest ticket as pending
- name: '29'
  kind: every
  steps:
  - {action: click, target: All unsolved tickets}
  - {action: check, target: '#1011', value: 'on'}
  - {action: check, target: '#1003', value: 'on'}
  - {action: click, target: Edit}
  - {action: select, target: Assignee, value: Priya Patel}
  - {action: click, target: Apply}
  goals:
  - Assign all unsolved Urgent tickets to Priya Patel.
  - Priya should own everything with urgent priority
  - Hand each urgent ticket over to Priya Patel
  near_goals:
  - Assign all High priority tickets to Priya Patel.
  - Give every urgent ticket to David Kim
- name: '30'
  kind: every
  steps:
  - {action: click, target: Unassigned tickets}
  - {action: check, target: Unassigned tickets (3 tickets), value: 'on'}
  - {action: click, target: Edit}
  - {action: select, target: Assignee, value: Marcus Johnson}
  - {action: click, target: Apply}
  goals:
  - Assign all unassigned tickets to Marcus Johnson.
  - Anything without an owner goes to Marcus
  - Clear the unassigned queue by giving it to Marcus Johnson.
  near_goals:
  - Assign all pending tickets to Marcus Johnson.
  - Give the ownerless tickets to Emily
- name: '32'
  kind: visit
  steps:
  - {action: click, target: Views}
  - {action: click, target: Pending tickets}
  goals:
  - Open the Pending tickets view.
  - Show me the tickets that are pending
  - pending queue
  - Under Views, go to Pending tickets.
  - Show me the list of tickets that are pending.
  - I'd like to look at the pending queue.
  near_goals:
  - Open the New tickets view.
  - Solve all pending tickets.
  - Under Views, go to Unassigned tickets.
  - Show me the list of customers that are pending.
  - I'd like to solve the pending queue.
- name: '33'
  kind: visit
  steps:
  - {action: type, target: Search, value: billing}
  - {action: press, target: Search, value: Enter}
  goals:
  - Search for "billing".
  - Look up anything mentioning billing
  - Run a search on billing tickets
  - Run a search for billing.
  - Look up everything that mentions "billing".
  - Find the tickets matching the word 'billing'.
  near_goals:
  - Search for "invoice".
  - Tag the invoice ticket with billing
  - Run a search for shipping.
  - Delete everything that mentions "billing".
  - Find the tickets matching the word 'billing' and assign them to me.
- name: '34'
  kind: visit
  steps:
  - {action: click, target: Organizations}
  - {action: click, target: Global Retail | globalretail.com | 2 | 3 enterprise retail}
  goals:
  - Open the organization Global Retail.
  - Pull up the company behind globalretail.com
  - Show Global Retail's account page
  - Go to Global Retail under Organizations.
  - Show me the details of the company with the domain globalretail.com.
  - Pull up Global Retail's organization page.
  near_goals:
  - Open the organization Acme Corp.
  - Delete the Global Retail organization.
  - Go to Acme Corp under Organizations.
  - Change the details of the company with the domain globalretail.com.
  - Pull up Global Retail's newest ticket.
- name: '35'
  kind: question
  steps:
  - {action: click, target: Views}
  - {action: click, target: Urgent & High priority}
  goals:
  - How many tickets are in Urgent & High priority?
  - Count the unsolved tickets that are high or urgent
  answer: '6'
- name: '36'
  kind: question
  steps:
  - {action: click, target: Customers}
  - {action: click, target: LW Lisa Wang lisa.wang@globalretail.com | Global Retail | 1 |}
  goals:
  - What is Lisa Wang's timezone?
  - Which time zone is our customer Lisa in
  answer: Asia/Shanghai
- name: '37'
  steps:
  - {action: click, target: All unsolved tickets}
  - {action: check, target: '#1015', value: 'on'}
  - {action: check, target: '#1006', value: 'on'}
  - {action: click, target: Delete}
  - {action: click, target: Delete}
  goals:
  - 'Delete tickets #1015 and #1006.'
  - Remove the SSO errors and API documentation tickets
  - Trash 1006 and 1015, both were tests
  - 'Delete both #1006 and #1015.'
  - Get rid of the SSO configuration ticket and the API documentation ticket.
  - Nina Patel's SSO ticket and Chris Brown's API docs ticket were tests, so remove them.
  near_goals:
  - 'Mark #1015 and #1006 as spam.'
  - 'Delete #1015 and #1010.'
  - 'Delete both #1005 and #1015.'
  - Merge the SSO configuration ticket and the API documentation ticket.
  - Nina Patel's SSO ticket, Chris Brown's API docs ticket and Jordan Lee's invoice ticket were tests, so remove them.
