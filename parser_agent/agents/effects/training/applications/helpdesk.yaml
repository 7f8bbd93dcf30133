about: customer support tickets and canned replies for a maker of home appliances
screens:
- way: Admin > Workflow
  visits: Open the workflow settings // Navigate to the rules for routing and closing tickets
  switches:
  - label: Auto-assign
    key: flow.autoAssign
    on: Enable auto-assign // Distribute incoming tickets among agents automatically // Requests sit unclaimed, so have the system hand them out
    off: Disable auto-assign // Agents will pick their own tickets from now on // Cease handing out tickets automatically
  - label: Skip offline agents
    note: Applies to automatic assignment
    key: flow.assignOffline
    inverted: yes
    on: Skip offline agents // Route work only to staff who are signed in // Nothing should be allocated to someone who is away
    off: Do not skip offline agents // Include signed-out staff in the rotation // Agents should receive tickets even while away
  - label: Reopen on reply
    key: flow.reopenOnReply
    on: Reopen tickets on reply // A customer's answer should revive a solved case // Put finished cases back in the queue if the customer writes again
    off: Turn off reopen on reply // Solved cases should stay solved when customers write back // Thank-you notes keep reviving tickets, so put a stop to that
  - label: Pause SLA out of hours
    key: flow.slaBizHours
    on: Pause the SLA out of hours // Count only business hours towards our targets // The clock should not run overnight
    off: Stop pausing the SLA out of hours // Measure our targets around the clock // Nights and weekends must count towards deadlines
  choices:
  - label: Default priority
    key: flow.defaultPrio
    options:
      Low: low // minor
      Normal: normal // routine
      Urgent: urgent // critical
    goals: Set the default priority to <value> // All new tickets should arrive as <value> // Treat incoming requests as <value> unless told otherwise
  - label: First response target
    key: flow.frtHours
    options:
      1 hour: 1 hour // sixty minutes
      4 hours: 4 hours // four hours
      24 hours: 24 hours // one day
    goals: Change the first response target to <value> // Customers must hear from us within <value> // Allow agents <value> for an initial answer
    implied:
      1 hour: Commit us to the fastest first response available
  fields:
  - label: Escalation email
    key: flow.breachEmail
    values: leads@hearthly.example // duty@hearthly.example // ops@hearthly.example // fiona@hearthly.example
    goals: Set the escalation email to <value> // Missed deadlines should be reported to <value> // Alert <value> about SLA breaches
- way: Admin > Customer portal
  visits: Go to the customer portal settings // Display the configuration of our public help site
  switches:
  - label: Live chat
    key: portal.chatWidget
    on: Switch on live chat // Let visitors talk to an agent in real time // Put the chat bubble on the help site
    off: Switch off live chat // We are short-staffed, so withdraw the chat bubble // Visitors should no longer be offered real-time help
  - label: Satisfaction survey
    key: portal.csat
    on: Enable the satisfaction survey // Ask customers to rate our service // Begin collecting CSAT scores
    off: Disable the satisfaction survey // Stop asking customers how we did // No further rating requests, please
  - label: Hide agent names
    key: portal.showAgentName
    inverted: yes
    on: Hide agent names // Keep our staff anonymous // Customers must not learn who answered them
    off: Stop hiding agent names // Let customers see who is helping them // Identify the staff member on each answer
  choices:
  - label: Portal language
    key: portal.locale
    options:
      English: English // the English language
      Deutsch: German // Deutsch
      Nederlands: Dutch // Nederlands
    goals: Set the portal language to <value> // Present the help site in <value> // Customers should see our pages in <value>
  - label: Max attachment
    key: portal.maxUploadMb
    options:
      5 MB: 5 MB // five megabytes
      20 MB: 20 MB // twenty megabytes
      100 MB: 100 MB // a hundred megabytes
    goals: Set the max attachment to <value> // Accept customer files of up to <value> // Cap uploads at <value>
    implied:
      100 MB: Permit the largest uploads we can
  fields:
  - label: Portal heading
    key: portal.h1
    values: How can we help // Hearthly Support // Repairs and returns // Ask us anything
    goals: Change the portal heading to <value> // The help site's headline should be <value> // Title our support page <value>
  - label: Support phone
    key: portal.phone
    values: 0808 157 0190 // 020 7946 0321 // 555-0147 // 0113 496 0505
    goals: Update the support phone to <value> // Customers should ring us on <value> // Publish <value> as our helpline
  buttons:
  - label: Clear cache
    saves: portal.cache=purged
    says: Portal cache cleared
    goals: Clear the portal cache // The help site is serving stale pages, so flush them // Purge the cached copies of our support pages
- way: Tickets
  visits: Open the ticket queue // Show the requests that customers have sent in
  list: tickets
  columns: Ref | Subject | Requester | Due
  rows:
    4471 | Kettle leaks at base | Edith Marsh | Today 14.00: ticket 4471 // Edith's leaking kettle ticket
    4472 | Kettle will not boil | Raj Pillai | Today 16.30: ticket 4472 // Raj's kettle complaint // the case of the kettle that won't boil
    4480 | Refund not received | Edith Marsh | Tomorrow 09.00: ticket 4480 // Edith's refund query
    4486 | Toaster manual | Hugo Brandt | Friday 12.00: ticket 4486 // Hugo's request for a manual
    4491 | Blender arrived damaged | Sinead Quinn | Tomorrow 11.15: Sinead's ticket // the damaged blender case
  asks:
    Due: When is <row> due // State the deadline for <row>
    Requester: What is the full name of the requester on <row> // Which customer raised <row>
  buttons:
  - label: Solve
    saves: status=solved
    says: Ticket solved
    goals: Solve <row> // Mark <row> as resolved // <row> has been dealt with, so wrap it up // Record <row> as fixed
  - label: Hold
    saves: status=onHold
    goals: Put <row> on hold // Park <row> for the time being // We are waiting on the warehouse, so pause <row> // Suspend work on <row>
  - label: Take
    saves: assignee=me
    goals: Take <row> // Assign <row> to me // I shall handle <row> myself // Put my name on <row>
  - label: 🗑
    hint: icon-trash delete ticket
    confirm: Delete this ticket and its messages? > Delete ticket
    saves: removed
    goals: Delete <row> // <row> was logged in error, so remove it // Expunge <row> from the system // Dispose of <row> permanently
  switches:
  - label: Watch
    key: watching
    on: Watch <row> // Keep me informed about <row> // Subscribe me to updates on <row>
    off: Unwatch <row> // I need no further updates on <row> // Stop following <row>
  choices:
  - label: Priority
    key: prio
    options:
      Low: low // minor
      Normal: normal // routine
      Urgent: urgent // critical
    goals: Set the priority of <row> to <value> // Treat <row> as <value> // <row> should be classed as <value>
  - label: Group
    key: groupId
    options:
      Billing: Billing // the accounts team
      Repairs: Repairs // the technicians
      Logistics: Logistics // the shipping team
    goals: Change the group on <row> to <value> // Transfer <row> to <value> // <row> is a matter for <value>
  fields:
  - label: Order no.
    key: orderRef
    values: HT-20931 // HT-18804 // WEB-5527 // RT-0419
    goals: Set the order number on <row> to <value> // Link <row> to purchase <value> // <row> concerns order <value>, so record that
  forms:
  - open: New ticket
    submit: Create ticket
    says: Ticket created
    fields:
      Requester: Alan Frost // Mina Cho // Gareth Lloyd // Petra Novak
      Subject: Iron trips the fuse // Missing whisk // Charged twice // Warranty question
      Details: Happens every morning // Bought last month // Prefers a call back // Has the receipt
    choices:
      Channel: Phone // Letter // Shop counter
    goals: Raise a ticket for <Requester> about <Subject> // Log <Subject> as a new case, details <Details> // <Requester> reached us by <Channel> regarding <Subject>, so open a ticket // Create a ticket with the subject <Subject> on behalf of <Requester>, noting <Details>
- way: Library > Macros
  visits: Open the macros // Bring up our canned replies
  list: macros
  columns: Macro | Author | Uses | Updated
  rows:
    Refund approved | Fiona | 412 | 4 Feb: the Refund approved macro // the canned reply granting a refund
    Refund refused | Fiona | 96 | 19 Jan: the Refund refused macro // the canned reply denying a refund
    Request a photo | Idris | 655 | 2 Mar: the Request a photo macro // the stock answer asking for a picture
    Request serial number | Idris | 730 | 27 Feb: the Request serial number macro // the stock answer asking for the serial
    Descaling steps | Colette | 188 | 11 Dec: the Descaling steps macro // the saved reply about limescale
  asks:
    Uses: How many times has <row> been used // Report the usage count of <row>
    Author: Who wrote <row> // Name the author of <row>
  buttons:
  - label: Clone
    saves: copied
    goals: Clone <row> // Produce a duplicate of <row> // I need a copy of <row> to adapt // Replicate <row>
  - label: Retire
    saves: state=retired
    goals: Retire <row> // Withdraw <row> from use but keep it on file // Deactivate <row> // Agents should no longer be offered <row>, though we must retain it
  - label: Delete
    confirm: This macro will be permanently deleted. > Delete
    saves: removed
    goals: Delete <row> // Remove <row> for good // Erase <row> from the library // There is no reason to keep <row>, even on file
  - label: Reset count
    saves: uses=0
    goals: Reset the count on <row> // Zero the usage figure for <row> // Start tallying uses of <row> afresh // Clear the statistics of <row>
  switches:
  - label: Solves ticket
    key: setsSolved
    on: Have <row> solve the ticket // Using <row> should also resolve the case // Mark cases as done whenever <row> is sent
    off: Stop <row> solving tickets // Cases should stay open after <row> is sent // <row> must not resolve anything by itself
  choices:
  - label: Available to
    key: scope
    options:
      All agents: all agents // the entire support staff
      Team leads: team leads // supervisors
      Only me: only me // myself alone
    goals: Make <row> available to <value> // <row> is for use by <value> // Grant <value> the use of <row>
  fields:
  - label: Name
    key: name
    values: Standard reply B // Follow-up // Returns, short form // Legacy wording
    goals: Rename <row> to <value> // List <row> under the name <value> // <row> is to be known as <value>
  forms:
  - open: Add macro
    submit: Save macro
    fields:
      Name: Delivery delay // Out of warranty // Spare part sent // Apology
      Reply text: Your parcel is on its way // We can offer a paid repair // Please allow five working days // We are sorry for the trouble
      Shortcut: dly // oow // part // sry
    goals: Add a macro named <Name> that says <Reply text> // Save <Reply text> as a canned reply with the shortcut <Shortcut> // Create the macro <Name> // Typing <Shortcut> should insert <Reply text>, so set that up as <Name>
