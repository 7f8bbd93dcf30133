# Model-labelled. README.md names the application.
application: contractbook
demonstrations:
- name: '1'
  steps:
  - {action: click, target: ycks}
  - {action: type, target: Add a comment..., value: Meridian final terms}
  - {action: click, target: Post}
  goals:
  - Add the comment "Meridian final terms" to Joint Venture - Meridian Industries.
  - Leave a remark on the joint venture saying Meridian final terms
  - So Emily knows which version this is, post "Meridian final terms" on the joint venture; leave her comment open.
  - 'JV contract, new comment: Meridian final terms'
  near_goals:
  - Add the task "Meridian final terms" to Joint Venture - Meridian Industries.
  - Leave a remark on the Nordic NDA saying Meridian final terms
  - So Emily knows which version this is, post "Meridian final terms" on the joint venture; resolve her comment.
- name: '2'
  steps:
  - {action: click, target: ycks}
  - {action: click, target: Joint Venture - Meridian Industries}
  - {action: type, target: draft, value: Meridian final terms}
  - {action: press, target: draft, value: Enter}
  goals:
  - Change the title of Joint Venture - Meridian Industries to "Meridian final terms".
  - The joint venture document should be called Meridian final terms
  - Negotiations are over. Rename the JV contract to "Meridian final terms".
  - 'retitle joint venture: Meridian final terms'
  near_goals:
  - Comment on Joint Venture - Meridian Industries with "Meridian final terms".
  - The reseller document should be called Meridian final terms
  - Negotiations are over. Copy the JV contract as "Meridian final terms".
- name: '3'
  steps:
  - {action: click, target: Tasks}
  - {action: click, target: Create Task}
  - {action: type, target: Task title, value: Meridian final terms}
  - {action: click, target: Create Task}
  goals:
  - Create a task titled "Meridian final terms".
  - Put Meridian final terms on my to-do list
  - I keep forgetting this one, so add a task Meridian final terms, with no deadline.
  - 'New Review task for Sarah Chen: "Meridian final terms"'
  near_goals:
  - Create a template titled "Meridian final terms".
  - Put Meridian final terms on David Kim's to-do list
  - I keep forgetting this one, so add a task Meridian final terms, due January 20.
- name: '4'
  steps:
  - {action: click, target: Tasks}
  - {action: click, target: Create Task}
  - {action: type, target: Task title, value: Meridian final terms}
  - {action: select, target: Type, value: Approval}
  - {action: select, target: Contract, value: Joint Venture - Meridian Industries}
  - {action: select, target: Assignee, value: David Kim}
  - {action: type, target: Due Date, value: '2027-01-20'}
  - {action: click, target: Create Task}
  goals:
  - Create an Approval task "Meridian final terms" on Joint Venture - Meridian Industries for David Kim, due 2027-01-20.
  - Give David a sign-off to-do called Meridian final terms, tied to the joint venture, to finish by January 20, 2027
  - Finance hasn't weighed in. Assign David Kim an approval task "Meridian final terms" on the JV contract, due Jan 20, 2027.
  - 'task Meridian final terms: approval, joint venture contract, David Kim, 20 Jan 2027'
  near_goals:
  - Create a Review task "Meridian final terms" on Joint Venture - Meridian Industries for David Kim, due 2027-01-20.
  - Give Michael a sign-off to-do called Meridian final terms, tied to the joint venture, to finish by January 20, 2027
  - Finance hasn't weighed in. Assign David Kim an approval task "Meridian final terms" on the JV contract.
- name: '5'
  steps:
  - {action: click, target: Tasks}
  - {action: click, target: Create Task}
  - {action: type, target: Task title, value: Meridian final terms}
  - {action: select, target: Type, value: Approval}
  - {action: select, target: Assignee, value: David Kim}
  - {action: click, target: Create Task}
  goals:
  - Create an Approval task "Meridian final terms" assigned to David Kim.
  - Hand David a sign-off to-do named Meridian final terms
  - Emily is done with her part. Add an approval task "Meridian final terms" for David Kim, not linked to any contract.
  - new task Meridian final terms, approval, D. Kim
  near_goals:
  - Create a Renewal task "Meridian final terms" assigned to David Kim.
  - Hand David a sign-off to-do named Meridian final terms, to finish by January 20
  - Emily is done with her part. Add an approval task "Meridian final terms" for David Kim, linked to the joint venture contract.
- name: '6'
  steps:
  - {action: click, target: ycks}
  - {action: click, target: btn secondary icon lucide ellipsis}
  - {action: click, target: Duplicate}
  goals:
  - Duplicate Joint Venture - Meridian Industries.
  - Make me a second copy of the Meridian deal
  - I want to try other terms, so clone the joint venture and leave the original untouched.
  - copy the JV contract
  near_goals:
  - Delete Joint Venture - Meridian Industries.
  - Make me a second copy of the Pacific Rim deal
  - copy the JV contract and move it to Compliance
- name: '7'
  steps:
  - {action: click, target: ycks}
  - {action: click, target: btn secondary icon lucide ellipsis}
  - {action: click, target: Delete}
  - {action: click, target: Delete}
  goals:
  - Delete the contract Joint Venture - Meridian Industries.
  - Throw away the joint venture draft
  - Meridian walked away. Remove their contract but keep Lena as a contact.
  - trash the JV agreement
  near_goals:
  - Duplicate the contract Joint Venture - Meridian Industries.
  - Throw away the reseller draft
  - Meridian walked away. Remove Lena as a contact but keep their contract.
- name: '8'
  steps:
  - {action: click, target: ycks}
  - {action: click, target: btn secondary icon lucide ellipsis}
  - {action: click, target: Move to Folder}
  - {action: click, target: Compliance}
  goals:
  - Move Joint Venture - Meridian Industries to the Compliance folder.
  - File the Meridian deal under Compliance
  - Auditors want to see the joint venture; shift it from Partnerships to Compliance.
  - JV contract → Compliance folder
  near_goals:
  - Move Joint Venture - Meridian Industries to the Vendor Contracts folder.
  - File the Nexus Cloud deal under Compliance
  - Auditors want to see the joint venture; shift it from Compliance to Partnerships.
- name: '9'
  steps:
  - {action: click, target: ycks}
  - {action: click, target: Add tag}
  - {action: click, target: Auto-Renew}
  goals:
  - Add the tag Auto-Renew to Joint Venture - Meridian Industries.
  - Label the Meridian deal as one that renews by itself
  - It rolls over every year, so tag the joint venture Auto-Renew, keeping its other tags.
  - 'JV contract: tag Auto-Renew'
  near_goals:
  - Add the tag Confidential to Joint Venture - Meridian Industries.
  - It rolls over every year, so tag the joint venture Auto-Renew, removing its other tags.
  - 'JV contract: untag Auto-Renew'
- name: '10'
  steps:
  - {action: click, target: ycks}
  - {action: click, target: ×, row: High Priority}
  goals:
  - Remove the High Priority tag from Joint Venture - Meridian Industries.
  - The Meridian deal shouldn't be flagged as top priority any more
  - Talks are paused until spring. Take High Priority off the joint venture.
  - 'JV contract: untag High Priority'
  near_goals:
  - Remove the Revenue tag from Joint Venture - Meridian Industries.
  - The PixelForge deal shouldn't be flagged as top priority any more
  - 'JV contract: untag High Priority, tag Legal Review'
- name: '11'
  steps:
  - {action: click, target: ycks}
  - {action: click, target: Resolve}
  goals:
  - Resolve Emily Rodriguez's comment on Joint Venture - Meridian Industries.
  - Mark Emily's remark on the Meridian deal as dealt with
  - 'Nothing more to discuss: close out the "Legal terms are solid" comment on the joint venture.'
  - 'JV contract: resolve the open comment'
  near_goals:
  - Delete Emily Rodriguez's comment on Joint Venture - Meridian Industries.
  - 'Nothing more to discuss: close out the "Legal terms are solid" comment on the joint venture and drop its Revenue tag.'
  - 'JV contract: reopen the resolved comment'
- name: '12'
  steps:
  - {action: click, target: ycks}
  - {action: click, target: Request Approval}
  - {action: click, target: JW James Wilson Contract Manager}
  goals:
  - Request approval of Joint Venture - Meridian Industries from James Wilson.
  - Ask our contract manager to OK the Meridian deal
  - Before it goes out for signature, add James as an approver on the joint venture.
  - 'JV contract: approver James Wilson'
  near_goals:
  - Request approval of Joint Venture - Meridian Industries from Lisa Thompson.
  - Ask our contract manager to OK the Pacific Rim deal
  - 'JV contract: signee James Wilson'
- name: '13'
  steps:
  - {action: click, target: ycks}
  - {action: click, target: Request Approval}
  - {action: click, target: LT Lisa Thompson Operations Lead}
  goals:
  - Request approval of Joint Venture - Meridian Industries from Lisa Thompson.
  - Ask the operations lead for her go-ahead on the Meridian deal
  - Michael and David are already on it; get Lisa's approval requested for the joint venture too.
  - add Lisa as JV approver
  near_goals:
  - Request a signature on Joint Venture - Meridian Industries from Lisa Thompson.
  - Ask the contract manager for his go-ahead on the Meridian deal
  - add Lisa and James as JV approvers
- name: '14'
  steps:
  - {action: click, target: Contacts}
  - {action: click, target: Add Contact}
  - {action: type, target: First Name *, value: Omar}
  - {action: type, target: Last Name *, value: Haddad}
  - {action: type, target: Email *, value: omar@cedarlabs.io}
  - {action: type, target: Company, value: Cedar Labs}
  - {action: click, target: Save}
  goals:
  - Add a contact "Omar" "Haddad", email "omar@cedarlabs.io", company "Cedar Labs".
  - 'Put Omar Haddad of Cedar Labs in the address book: omar@cedarlabs.io'
  - We'll send him an NDA next week. For now save Omar Haddad (omar@cedarlabs.io, Cedar Labs) as a contact.
  - new contact Omar Haddad, Cedar Labs, omar@cedarlabs.io
  near_goals:
  - Add a contact "Omar" "Haddad", email "omar@cedarlabs.io", company "Cedar Labs", job title "General Counsel".
  - 'Put Omar Haddad in the address book: omar@cedarlabs.io'
  - new contact Omar Haddad, Cedar Labs, haddad@cedarlabs.io
- name: '15'
  steps:
  - {action: click, target: Contacts}
  - {action: click, target: Add Contact}
  - {action: type, target: First Name *, value: Omar}
  - {action: type, target: Last Name *, value: Haddad}
  - {action: type, target: Email *, value: omar@cedarlabs.io}
  - {action: type, target: Company, value: Cedar Labs}
  - {action: type, target: Job Title, value: General Counsel}
  - {action: click, target: Save}
  goals:
  - Add contact "Omar" "Haddad", "omar@cedarlabs.io", company "Cedar Labs", job title "General Counsel".
  - Save the details of Omar Haddad, General Counsel at Cedar Labs, omar@cedarlabs.io
  - 'Raj introduced us to the General Counsel of Cedar Labs. Add him with that title: Omar Haddad, omar@cedarlabs.io.'
  - 'Contacts: Omar Haddad / General Counsel / Cedar Labs / omar@cedarlabs.io'
  near_goals:
  - Add contact "Omar" "Haddad", "omar@cedarlabs.io", company "General Counsel", job title "Cedar Labs".
  - Save the details of Omar Haddad at Cedar Labs, omar@cedarlabs.io
  - 'Contacts: Omar Haddad / General Counsel / Cedar Labs / omar@cedarlabs.io / 555-0142'
- name: '16'
  steps:
  - {action: click, target: Contacts}
  - {action: click, target: Raj Patel raj@cloudbasesystems.io | CloudBase Systems | CTO | +1}
  - {action: type, target: Company, value: Cedar Labs}
  - {action: click, target: Save}
  goals:
  - Change Raj Patel's Company to "Cedar Labs".
  - Record that CloudBase's CTO now works for Cedar Labs
  - Raj changed jobs. Make his employer Cedar Labs, keeping his title.
  - 'contact Raj Patel: company "Cedar Labs"'
  near_goals:
  - Change Raj Patel's Notes to "Cedar Labs".
  - Record that PixelForge's CEO now works for Cedar Labs
  - Raj changed jobs. Make his employer Cedar Labs, and his title CEO.
- name: '17'
  steps:
  - {action: click, target: Contacts}
  - {action: click, target: Raj Patel raj@cloudbasesystems.io | CloudBase Systems | CTO | +1}
  - {action: type, target: Notes, value: Cedar Labs}
  - {action: click, target: Save}
  goals:
  - Set the Notes of contact Raj Patel to "Cedar Labs".
  - Jot down Cedar Labs as a memo on the CloudBase CTO's card
  - Raj advises another firm on the side; write "Cedar Labs" in his notes and leave his company alone.
  - 'note on Raj: Cedar Labs'
  near_goals:
  - Set the Company of contact Raj Patel to "Cedar Labs".
  - Robert advises another firm on the side; write "Cedar Labs" in his notes and leave his company alone.
  - 'note on Raj: Cedar Holdings'
- name: '18'
  steps:
  - {action: click, target: Contacts}
  - {action: click, target: Raj Patel raj@cloudbasesystems.io | CloudBase Systems | CTO | +1}
  - {action: click, target: Delete}
  - {action: click, target: Delete}
  goals:
  - Delete the contact Raj Patel.
  - Take CloudBase's CTO out of the address book
  - Raj has retired. Remove him but keep the CloudBase contract.
  - drop raj@cloudbasesystems.io from contacts
  near_goals:
  - Delete the contact Robert Martinez.
  - Take CloudBase's CTO's phone number out of his card
  - Raj has retired. Remove him and the CloudBase contract.
- name: '19'
  steps:
  - {action: click, target: Settings}
  - {action: type, target: Company Name, value: Cedar Labs}
  - {action: click, target: Save Changes}
  goals:
  - Change the Company Name in Settings to "Cedar Labs".
  - Our firm should go by Cedar Labs in here
  - 'The rebrand is official: rename our company from Acme Corporation to Cedar Labs.'
  - our company name → "Cedar Labs"
  near_goals:
  - Change the Company of Raj Patel to "Cedar Labs".
  - 'The rebrand is official: rename our company from Acme Corporation to Cedar Labs and switch to euros.'
  - our company name → "Cedar Group"
- name: '20'
  steps:
  - {action: click, target: Settings}
  - {action: select, target: Default Currency, value: EUR}
  - {action: select, target: Default Language, value: French}
  - {action: click, target: Save Changes}
  goals:
  - Set Default Currency to EUR and Default Language to French.
  - We should work in euros and in French by default
  - Most clients are in Paris now. Default to French and EUR, but keep the timezone.
  - 'settings: French, EUR'
  near_goals:
  - Set Default Currency to EUR and Default Language to German.
  - We should work in pounds and in French by default
  - Most clients are in Paris now. Default to French and EUR, and use their timezone.
- name: '21'
  steps:
  - {action: click, target: Settings}
  - {action: select, target: Default Currency, value: EUR}
  - {action: select, target: Timezone, value: Paris (CET)}
  - {action: click, target: Save Changes}
  goals:
  - Set Default Currency to EUR and Timezone to Paris (CET).
  - Switch us to euros and Central European time
  - We've relocated to France. Use Paris time and EUR; the language stays English.
  - 'settings: CET, EUR'
  near_goals:
  - Set Default Currency to EUR and Timezone to London (GMT).
  - Switch us to Central European time
  - We've relocated to France. Use Paris time and EUR; the language becomes French.
- name: '22'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Notifications}
  - {action: click, target: toggle switch track thumb, row: Email Notifications}
  goals:
  - Turn off Email Notifications.
  - Stop sending stuff to my inbox
  - I see everything in the app anyway, so disable the emails.
  - email alerts off, please
  near_goals:
  - Turn off In-App Notifications.
  - Start sending stuff to my inbox
  - email alerts and signing reminders off, please
- name: '23'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Notifications}
  - {action: click, target: toggle switch track thumb, row: Signing Reminders}
  goals:
  - Turn off Signing Reminders.
  - Quit nagging me about signatures
  - I chase signees by phone; disable the signing reminders but keep emails on.
  - no more signing reminders
  near_goals:
  - Turn on Signing Reminders.
  - Quit nagging me about contracts running out
  - I chase signees by phone; disable the signing reminders and emails too.
- name: '24'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Notifications}
  - {action: click, target: 14 days}
  goals:
  - Add 14 days to the reminder days before expiration.
  - Also warn me two weeks before a contract runs out
  - Renewals take a while to negotiate, so switch on the 14-day expiry reminder.
  - 'Notifications: enable 14 days reminder'
  near_goals:
  - Add 30 days to the reminder days before expiration.
  - Also warn me three days before a contract runs out
  - Renewals take a while to negotiate, so switch off the 14-day expiry reminder.
- name: '25'
  steps:
  - {action: click, target: Templates}
  - {action: click, target: Create Template}
  - {action: type, target: e.g. Software Development Agreement, value: Supplier Terms}
  - {action: select, target: Category, value: Procurement}
  - {action: type, target: Brief description of this template..., value: For hardware orders}
  - {action: click, target: Create Template}
  goals:
  - Create a Procurement template "Supplier Terms" with the description "For hardware orders".
  - Set up a reusable purchasing contract named Supplier Terms, summarised as For hardware orders
  - We buy laptops every month. Add a template Supplier Terms under Procurement, described as "For hardware orders".
  - 'new template: Supplier Terms; Procurement; description For hardware orders'
  near_goals:
  - Create a Procurement template "Supplier Terms" with the content "For hardware orders".
  - We buy laptops every month. Add a template Supplier Terms under Licensing, described as "For hardware orders".
  - 'new template: Supplier Terms; Procurement; no description'
- name: '26'
  steps:
  - {action: click, target: Templates}
  - {action: click, target: Create Template}
  - {action: type, target: e.g. Software Development Agreement, value: Supplier Terms}
  - {action: select, target: Category, value: Procurement}
  - {action: type, target: Enter template body content (HTML supported)..., value: For hardware orders}
  - {action: click, target: Create Template}
  goals:
  - Create a Procurement template "Supplier Terms" with the content "For hardware orders".
  - Set up a reusable purchasing contract named Supplier Terms whose text reads For hardware orders
  - Legal will flesh it out later. Start a Procurement template Supplier Terms with just "For hardware orders" as its body.
  - 'new template: Supplier Terms; Procurement; body For hardware orders'
  near_goals:
  - Create a Procurement template "Supplier Terms" with the description "For hardware orders".
  - Set up a reusable hiring contract named Supplier Terms whose text reads For hardware orders
  - 'new contract: Supplier Terms; Procurement; body For hardware orders'
- name: '27'
  steps:
  - {action: click, target: Templates}
  - {action: click, target: Use Template, row: Non-Disclosure Agreement}
  goals:
  - Create a contract from the Non-Disclosure Agreement template.
  - Start a draft from our standard confidentiality form
  - A new partner visits on Monday, so draft an NDA from the template; don't send it yet.
  - use the NDA template
  near_goals:
  - Create a contract from the Consulting Agreement template.
  - A new partner visits on Monday, so draft an NDA from the template and send it for signature.
  - create an NDA template
- name: '28'
  steps:
  - {action: click, target: Templates}
  - {action: click, target: Use Template, row: Vendor Agreement}
  goals:
  - Use the Vendor Agreement template for a new contract.
  - Start a draft from our standard form for buying goods and services
  - We've picked a second supplier besides GlobalTech. Draft a vendor agreement from the template.
  - new contract from Vendor Agreement template
  near_goals:
  - Use the Partnership Agreement template for a new contract.
  - Start a draft from our standard form for job offers
  - duplicate the GlobalTech Vendor Agreement contract
- name: '29'
  steps:
  - {action: click, target: New Contract}
  - {action: click, target: Blank Document Start from scratch with an empty contract}
  goals:
  - Create a new contract as a Blank Document.
  - Give me an empty agreement to write from scratch
  - None of the templates fit, so start a blank contract.
  - new untitled contract
  near_goals:
  - Create a new contract from the NDA template.
  - None of the templates fit, so start a blank contract called Pilot Deal.
  - new untitled template
- name: '30'
  steps:
  - {action: click, target: Tasks}
  - {action: click, target: btn ghost icon lucide square, row: Renew Emerald Group support contract}
  goals:
  - Complete the task "Renew Emerald Group support contract".
  - Cross the Emerald renewal off my list
  - Karen confirmed another year, so mark the renewal task done.
  - tick my task due Jan 15
  near_goals:
  - Complete the task "Approve vendor agreement changes".
  - Put an Emerald renewal on my list
  - Karen confirmed another year, so delete the renewal task.
- name: '31'
  steps:
  - {action: click, target: Tasks}
  - {action: click, target: btn ghost icon lucide square check big}
  goals:
  - Reopen the task "Review partnership terms".
  - Put the Santos review back on my to-do list
  - Maria sent new wording, so the partnership review task isn't done after all; untick it.
  - partnership terms task → pending
  near_goals:
  - Complete the task "Review partnership terms".
  - Put the Tech Ventures review back on my to-do list
  - partnership terms task → pending, assigned to James
- name: '32'
  steps:
  - {action: hover, target: Vendor Contracts}
  - {action: click, target: Folder options}
  - {action: click, target: Delete}
  goals:
  - Delete the folder Vendor Contracts.
  - Get rid of the folder for supplier agreements
  - Purchasing has its own system now; remove the Vendor Contracts folder.
  - 'sidebar: drop Vendor Contracts'
  near_goals:
  - Delete the folder Partnerships.
  - Get rid of the template for supplier agreements
  - Purchasing has its own system now; rename the Vendor Contracts folder.
- name: '33'
  steps:
  - {action: click, target: ycks}
  - {action: click, target: ×, row: Needs Approval}
  - {action: type, target: Add a comment..., value: Board signed off today}
  - {action: click, target: Post}
  goals:
  - Remove the Needs Approval tag from Joint Venture - Meridian Industries and comment "Board signed off today".
  - Take the awaiting-approval label off the Meridian deal and leave the remark Board signed off today
  - Good news on the joint venture. Post "Board signed off today" and untag Needs Approval.
  - 'JV: drop Needs Approval, comment Board signed off today'
  near_goals:
  - Remove the High Priority tag from Joint Venture - Meridian Industries and comment "Board signed off today".
  - Good news on the joint venture. Post "Board signed off today".
  - 'JV: add Needs Approval, comment Board signed off today'
- name: '34'
  steps:
  - {action: click, target: ycks}
  - {action: click, target: ×, row: Revenue}
  - {action: click, target: Resolve}
  goals:
  - On Joint Venture - Meridian Industries, remove the Revenue tag and resolve Emily's comment.
  - Stop labelling the Meridian deal as revenue and mark its remark as dealt with
  - 'I''m tidying the joint venture: resolve the comment and untag Revenue, keeping High Priority.'
  - 'JV: Revenue tag off, comment resolved'
  near_goals:
  - On Joint Venture - Meridian Industries, remove the Needs Approval tag and resolve Emily's comment.
  - Stop labelling the Meridian deal as revenue
  - 'I''m tidying the joint venture: resolve the comment and untag Revenue and High Priority.'
- name: '35'
  steps:
  - {action: click, target: Tasks}
  - {action: click, target: btn ghost icon lucide square, row: Review MSA terms for Tech Ventures}
  - {action: click, target: btn ghost icon lucide square, row: Approve vendor agreement changes}
  goals:
  - Complete the tasks "Review MSA terms for Tech Ventures" and "Approve vendor agreement changes".
  - Cross off the Tech Ventures review and my overdue to-do
  - Productive morning! Mark the MSA and vendor tasks done; Emerald is still open.
  - tick the GlobalTech and Tech Ventures tasks
  near_goals:
  - Complete the tasks "Review MSA terms for Tech Ventures" and "Renew Emerald Group support contract".
  - Cross off my overdue to-do
  - reopen the GlobalTech and Tech Ventures tasks
- name: '37'
  steps:
  - {action: click, target: Settings}
  - {action: click, target: Notifications}
  - {action: click, target: toggle switch track thumb, row: Expiration Alerts}
  goals:
  - Turn off Expiration Alerts.
  - Stop warning me when contracts are about to run out
  - James tracks renewals now, so disable expiry alerts and leave the other notifications on.
  - no expiration alerts, please
  near_goals:
  - Turn off Signing Reminders.
  - Start warning me when contracts are about to run out
  - James tracks renewals now, so disable expiry alerts and the other notifications too.
