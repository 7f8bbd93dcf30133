about: invoices and clients for a freelance design studio in the United States
screens:
- way: Setup > Invoice template
  visits: Open the invoice template // I wanna tweak how my bills look, take me there
  switches:
  - label: Show logo
    key: template.show_logo
    on: Show the logo on invoices // Put our brand mark at the top of every bill // My invoices look anonymous, so add the studio emblem
    off: Don't show the logo // Take our brand mark off the bills // Print invoices without the studio emblem
  - label: Hide hourly rates
    note: Clients see line totals only
    key: template.rates_visible
    inverted: yes
    on: Hide hourly rates // Clients shouldn't see what I charge per hour // Show line totals only
    off: Unhide hourly rates // Let clients see my price per hour // Put the per-hour figure back on each line
  - label: Pay Online button
    key: template.pay_link
    on: Add the Pay Online button // Let folks pay right from the invoice // I'm sick of paper checks, so include a payment link
    off: Remove the Pay Online button // Drop the payment link from my bills // Clients shouldn't be able to pay over the web anymore
  choices:
  - label: Default terms
    key: template.default_terms
    options:
      Net 15: Net 15 // 15 days
      Net 30: Net 30 // thirty days
      Net 60: Net 60 // sixty days
    goals: Set the default terms to <value> // New invoices should start out with <value> to pay // Make <value> my standard payment window
    implied:
      Net 15: By default, give people the shortest time to pay
  - label: Paper size
    key: template.paper
    options:
      US Letter: US Letter // 8.5 by 11
      US Legal: US Legal // 8.5 by 14
      A4: A4 // the European A4 sheet
    goals: Switch the paper size to <value> // Lay out the PDFs for <value> // Invoices need to print on <value>
  fields:
  - label: Number prefix
    key: template.num_prefix
    values: INV- // KS-25- // STUDIO // BILL-
    goals: Change the number prefix to <value> // Start every invoice number with <value> // Stick <value> in front of the numbering
  - label: Footer
    key: template.footer_text
    values: Thanks for your business // Make checks out to Kestrel Studio // We love referrals // Questions? Just call
    goals: Set the footer to <value> // Print <value> at the bottom of all invoices // Every bill should close with the line <value>
- way: Setup > Collections
  visits: Go to the collections setup // Pull up the rules for chasing late payers
  switches:
  - label: Auto reminders
    note: Master switch for all scheduled reminders
    key: chase.enabled
    on: Turn on auto reminders // Have the app do the chasing for me // Get scheduled nudges running across the board
    off: Turn off auto reminders // Kill all the scheduled nudges // I'll do all my chasing by hand from here on
  - label: Remind before due date
    key: chase.pre_due
    on: Remind clients before the due date // Give people a heads-up that a bill is coming due // Send an early nudge ahead of the deadline
    off: Don't remind before the due date // Quit nudging people who aren't late yet // The early heads-up feels pushy, so drop it
  - label: BCC me
    key: chase.bcc_owner
    on: BCC me on reminders // Send me a blind copy of each nudge // I'd like the chaser emails in my own inbox too
    off: Stop BCCing me // I don't need my own copy of the nudges // Keep the chaser emails out of my inbox
  - label: Charge late fees
    key: chase.late_fee_on
    on: Start charging late fees // Add a penalty to overdue bills // Paying late should cost clients extra
    off: Don't charge late fees // Do away with overdue penalties for everyone // Paying late shouldn't cost anybody extra
  choices:
  - label: Reminder tone
    key: chase.tone
    options:
      Friendly: friendly // warm
      Neutral: neutral // matter-of-fact
      Firm: firm // stern
    goals: Set the reminder tone to <value> // Make the nudges sound <value> // I want <value> wording when we chase people
    implied:
      Firm: Make the reminders as tough as they get
  - label: Grace period
    key: chase.grace_days
    options:
      3 days: 3 days // three days
      7 days: 7 days // a week
      14 days: 14 days // two weeks
    goals: Make the grace period <value> // Wait <value> past the deadline before counting a bill late // Cut late payers <value> of slack
  fields:
  - label: Reply-to
    key: chase.reply_to
    values: billing@kestrel.example // dana@kestrel.example // books@kestrel.example // ar@kestrel.example
    goals: Set the reply-to address to <value> // Answers to reminders should land at <value> // When clients write back, route it to <value>
  buttons:
  - label: Email me a sample
    saves: chase.sample_sent=now
    says: Sample is on its way
    goals: Email me a sample reminder // Let me see what a nudge looks like in my inbox // Shoot me a test chaser
- way: Invoices
  visits: Open my invoices // Show me everything I've billed
  list: invoices
  columns: Number | Client | Project | Total | Due
  rows:
    INV-204 | Tumbleweed Coffee | Menu redesign | $1,850 | Mar 14: invoice INV-204 // the menu redesign invoice
    INV-205 | Tumbleweed Coffee | Cup sleeves | $640 | Mar 28: invoice INV-205 // Tumbleweed's bill for the cup sleeves
    INV-206 | Okafor Dental | Website deposit | $2,500 | Apr 2: the website deposit invoice // INV-206
    INV-207 | Okafor Dental | Website balance | $3,100 | May 2: the website balance invoice // INV-207
    INV-208 | Redfern Cycles | Jersey artwork | $975 | Apr 19: the Redfern Cycles invoice // the bill for the jersey artwork
  asks:
    Total: What's the total on <row> // How much did I charge on <row>
    Due: When is <row> due // What's the deadline for paying <row>
  buttons:
  - label: Mark paid
    saves: status=paid
    says: Payment recorded
    goals: Mark <row> paid // The money for <row> came in, so record it // <row> has been settled // Show <row> as paid in full
  - label: Void
    confirm: Void this invoice? It stays on file with a zero balance. > Void invoice
    saves: status=void
    says: Invoice voided
    goals: Void <row> // Cancel <row> but keep it on file // <row> went out by mistake, so nullify it // Make <row> invalid
  - label: Write off
    confirm: Record this balance as bad debt? > Write off
    saves: status=bad_debt
    goals: Write off <row> // Book <row> as bad debt // We're never getting the money for <row>, so take the loss // Treat <row> as uncollectible
  - label: 🔔
    hint: bell icon send reminder
    saves: reminded_at=now
    says: Reminder sent
    goals: Send a reminder for <row> // Nudge the client about <row> // Chase <row> right now // Still no money for <row>, so give them a poke
  switches:
  - label: Allow partial payments
    key: partial_ok
    on: Allow partial payments on <row> // Let them pay <row> in chunks // Installments are fine for <row>
    off: Disallow partial payments on <row> // <row> has to be paid all at once // No more installments for <row>
  choices:
  - label: Terms
    key: terms
    options:
      Net 15: Net 15 // 15 days
      Net 30: Net 30 // thirty days
      Net 60: Net 60 // sixty days
    goals: Change the terms on <row> to <value> // Give them <value> to pay <row> // The payment window for <row> should be <value>
  fields:
  - label: PO no.
    key: po_number
    values: PO-7731 // 4500-118 // MKT-092 // A-66310
    goals: Set the PO number on <row> to <value> // Their purchase order for <row> is <value> // Put order reference <value> on <row>
  forms:
  - open: New invoice
    submit: Create invoice
    says: Invoice created
    fields:
      Project: Holiday postcard // Brand guidelines // Truck wrap // Pitch deck
      Amount: $450 // $3,200 // $1,175 // $880
      Memo: Rush job // Includes two revisions // Per our call // Printing billed separately
    choices:
      Client: Tumbleweed Coffee // Okafor Dental // Redfern Cycles
    goals: Invoice <Client> for <Amount> // Bill <Amount> to <Client> for the <Project> // Create an invoice for project <Project> with the memo <Memo> // <Client> owes me <Amount> for <Project>, so write it up and note <Memo>
- way: Clients
  visits: Go to clients // Bring up the companies I work for
  list: clients
  columns: Company | Contact | City | Balance
  rows:
    Tumbleweed Coffee | Josie Marsh | Tucson | $2,490: Tumbleweed Coffee // Josie Marsh's company
    Okafor Dental | Ben Okafor | Dayton | $5,600: Okafor Dental // Ben Okafor's practice
    Okafor Orthodontics | Grace Okafor | Akron | $0: Okafor Orthodontics // Grace Okafor's practice
    Redfern Cycles | Luis Prado | Boise | $975: Redfern Cycles // Luis Prado's bike shop
    Little Acorn Preschool | Hattie Boone | Macon | $120: Little Acorn Preschool // the preschool
  asks:
    Balance: What's the balance for <row> // How much does <row> owe me
    City: What city is <row> in // Where is <row> based
  buttons:
  - label: Send statement
    saves: statement_sent=now
    says: Statement sent
    goals: Send a statement to <row> // Email <row> a summary of their account // <row> wants a rundown of all their charges and payments // Get an account statement out to <row>
  - label: Invite to portal
    saves: portal=invited
    says: Invitation sent
    goals: Invite <row> to the portal // Offer <row> a login // <row> would like to see their bills online, so send an invite // Set <row> up with self-service access
  - label: Archive
    saves: archived=true
    goals: Archive <row> // Tuck <row> away but keep the history // We're done with <row> for now, so shelve them // Move <row> to my inactive clients
  - label: Delete
    confirm: Delete this client and all their history? > Delete forever
    saves: removed
    goals: Delete <row> // Wipe <row> out, history and all // I don't want any record of <row> // Permanently remove <row>
  switches:
  - label: Tax exempt
    key: taxable
    inverted: yes
    on: Mark <row> tax exempt // Quit adding sales tax for <row> // <row> doesn't have to pay tax
    off: Remove the tax exemption from <row> // Charge <row> sales tax again // <row> is taxable after all
  choices:
  - label: Currency
    key: currency_code
    options:
      USD: USD // US dollars
      CAD: CAD // Canadian dollars
      EUR: EUR // euros
      MXN: MXN // pesos
    goals: Set the currency for <row> to <value> // Bill <row> in <value> from now on // <row> prefers paying in <value>
  fields:
  - label: Company name
    key: display_name
    values: Northgate Partners // Bluestem LLC // Juniper Group // Halcyon Inc
    goals: Change the company name of <row> to <value> // <row> rebranded as <value> // Rename <row> to <value>
  forms:
  - open: Add client
    submit: Save client
    says: Client added
    fields:
      Company: Moonrise Bakery // Pike Street Yoga // Delgado Roofing // Foxglove Books
      Contact: Tess Whitaker // Omar Haddad // Renee Delgado // Walt Kimura
      Email: hello@moonrise.example // office@pike.example // ap@delgado.example // walt@foxglove.example
    goals: Add <Company> as a client // Just landed <Company>, so put them in with <Contact> as the contact // New client <Company>, email <Email> // Save <Contact> at <Email> under a new customer called <Company>
