about: contacts and deals for the sales team of a packaging supplier
screens:
- way: Setup > Data capture
  visits: Open data capture setup // Get me to the settings for how contact records get filled in
  switches:
  - label: Log emails
    key: capture.email_log
    on: Log emails // Record rep email on the contact timeline // Reps never paste in their correspondence, so capture it automatically
    off: Stop logging emails // Keep rep correspondence off the timeline // No automatic email capture going forward
  - label: Include attachments
    note: Store files from logged emails
    key: capture.email_log_files
    on: Include attachments // Save the files that come with logged mail // Attached PDFs should be stored on the record too
    off: Exclude attachments // Log the mail but not its files // Attached files are eating our storage, so quit saving them
  - label: Log calls
    key: capture.call_log
    on: Enable call logging // Track phone activity automatically // Every dial should show up on the timeline
    off: Disable Log calls // Don't track phone activity // Dials shouldn't hit the timeline anymore
  - label: Skip duplicate check
    key: capture.dedupe
    inverted: yes
    on: Skip the duplicate check // Save contacts without looking for matches // Quit warning me that a person already exists
    off: Don't skip the duplicate check // Warn us before the same person is entered twice // Screen new contacts for dupes
  choices:
  - label: Default owner
    key: capture.default_owner
    options:
      Dana Whitlock: Dana Whitlock // Dana
      Marcus Bell: Marcus Bell // Marcus
      Yuki Sato: Yuki Sato // Yuki
    goals: Set the default owner to <value> // Route all new contacts to <value> // <value> gets incoming leads from here on
  - label: Name order
    key: capture.name_fmt
    options:
      First Last: First Last // given name first
      Last, First: Last, First // surname first
      First only: First only // just the given name
    goals: Set name order to <value> // Display people as <value> // Format contact names <value>
  fields:
  - label: Default area code
    key: capture.area_code
    values: 312 // 414 // 616 // 773
    goals: Default area code should be <value> // Prefix local phone numbers with <value> // Assume <value> when a number has no area code
  buttons:
  - label: Merge duplicates
    saves: capture.merge_job=started
    says: Merge started
    goals: Merge duplicates // Combine the contacts that are in here twice // Run a dedupe on the existing database
- way: Setup > Pipeline
  visits: Go to pipeline setup // Show the rules that apply to all deals
  switches:
  - label: Require loss reason
    key: pipe.loss_reason_req
    on: Require a loss reason // Make reps explain why a deal fell through // Nobody closes as lost without saying why
    off: Don't require a loss reason // Let reps drop a deal with no explanation // Make the why-we-lost box optional
  - label: Weighted forecast
    key: pipe.fc_weighted
    on: Use the weighted forecast // Scale projections by win probability // Factor the odds of closing into projected revenue
    off: Turn off weighted forecast // Project revenue at face value // Leave win probability out of the projection
  - label: Hide amounts from non-owners
    key: pipe.amounts_public
    inverted: yes
    on: Hide amounts from non-owners // Reps shouldn't see each other's deal sizes // Only a deal's owner gets to see its dollar value
    off: Show amounts to non-owners // Let the whole team see deal sizes // Stop concealing dollar values from other reps
  choices:
  - label: Currency
    key: pipe.ccy
    options:
      USD: USD // US dollars
      CAD: CAD // Canadian dollars
      EUR: EUR // euros
      MXN: MXN // Mexican pesos
    goals: Currency to <value> // Report deal values in <value> // We price in <value> now
  - label: Stale after
    key: pipe.rot_days
    options:
      7 days: 7 days // one week
      14 days: 14 days // two weeks
      60 days: 60 days // two months
    goals: Mark deals stale after <value> // Flag opportunities untouched for <value> // <value> of silence means a deal has gone cold
    implied:
      60 days: Wait as long as possible before calling a deal stale
  fields:
  - label: Quarterly quota
    key: pipe.quota_q
    values: 250000 // 400000 // 175000 // 90000
    goals: Set quarterly quota to <value> // The target per quarter is now <value> // Team needs to book <value> every three months, so update the goal
  - label: Quote prefix
    key: pipe.quote_pfx
    values: QT // BOX25 // EST // MW-Q
    goals: Change the quote prefix to <value> // Start quote numbers with <value> // Estimates get <value> in front of their number
- way: Contacts
  visits: Open contacts // Pull up our address book
  list: contacts
  columns: Name | Company | Phone | Last touch
  rows:
    Gloria Tran | Redfern Foods | 555-0114 | May 2: Gloria Tran // Gloria at Redfern
    Gloria Mendez | Halcyon Candles | 555-0167 | Apr 18: Gloria Mendez // our contact at Halcyon Candles
    Walt Jessup | Redfern Foods | 555-0121 | Mar 9: Walt Jessup // Walt from Redfern
    Anil Kapoor | Bright Acre Seeds | 555-0183 | May 6: Anil Kapoor // the Bright Acre buyer
    Joanne Jessup | Copperline Brewing | 555-0150 | Jan 27: Joanne // the person at Copperline Brewing
  asks:
    Phone: What's the number for <row> // How do I reach <row> by phone
    Last touch: When did we last talk to <row> // Date of last touch with <row>
  buttons:
  - label: Qualify
    saves: lead_status=qualified
    goals: Qualify <row> // <row> has budget and authority, so mark them qualified // Promote <row> to a real prospect // Pass <row> as a good lead
  - label: Disqualify
    saves: lead_status=disqualified
    goals: Disqualify <row> // Mark <row> as a bad fit // <row> will never buy, so rule them out // Flag <row> as a dead lead
  - label: vCard
    saves: vcard=downloaded
    goals: Download the vCard for <row> // Export <row> as a contact file // I need a card for <row> to load on my phone // Grab the VCF of <row>
  - label: 🗑
    hint: btn delete trash
    confirm: Delete this contact and all activity? > Delete
    saves: removed
    goals: Delete <row> // Purge <row> from the CRM // <row> asked us to erase their data // Remove the record for <row>
  switches:
  - label: Do not call
    key: callable
    inverted: yes
    on: Mark <row> do not call // <row> wants no more phone calls // Put <row> on the DNC list
    off: Clear do not call on <row> // <row> is OK with being phoned again // Take <row> off the DNC list
  choices:
  - label: Owner
    key: owner_id
    options:
      Dana Whitlock: Dana Whitlock // Dana
      Marcus Bell: Marcus Bell // Marcus
      Yuki Sato: Yuki Sato // Yuki
    goals: Make <value> the owner of <row> // Hand <row> over to <value> // <value> is the rep for <row> now
  fields:
  - label: Job title
    key: title
    values: VP Procurement // Plant Manager // Senior Buyer // COO
    goals: Job title for <row> is <value> // <row> got promoted to <value>, update the record // List <row> as <value>
  forms:
  - open: Add contact
    submit: Save
    says: Contact saved
    fields:
      Name: Pete Lindgren // Rosa Amaya // Chidi Nwosu // Hank Doyle
      Company: Tallgrass Dairy // Moonrise Soap // Kettle Hill Farms // Orbit Toys
      Phone: 555-0102 // 555-0139 // 555-0176 // 555-0191
      Email: buyer@tallgrass.example // ops@moonrise.example // orders@kettle.example // hd@orbit.example
    choices:
      Source: Trade show // Referral // Website
    goals: Add <Name> of <Company> // New contact <Name>, phone <Phone>, email <Email> // Enter <Name> as a lead with source <Source> // Save <Phone> as a new contact under <Name>, who works for <Company> // Create a record for <Name> at <Email>
- way: Deals
  visits: Show deals // Bring up our open opportunities
  list: deals
  columns: Deal | Account | Amount | Close date
  rows:
    Carton renewal | Redfern Foods | $48,000 | Jun 30: the Redfern carton renewal // Redfern's renewal
    Label pilot | Redfern Foods | $6,500 | May 31: the Redfern label pilot // the trial of labels at Redfern
    Carton renewal | Halcyon Candles | $19,200 | Jul 15: the Halcyon carton renewal // the Halcyon deal
    Six-pack carriers | Copperline Brewing | $27,750 | Aug 1: the Copperline deal // the six-pack carrier opportunity
    Seed pouches | Bright Acre Seeds | $11,400 | Sep 12: the seed pouch deal // the Bright Acre opportunity
  asks:
    Amount: How much is <row> worth // What's the dollar value on <row>
    Close date: When is <row> expected to close // Give me the close date on <row>
  buttons:
  - label: Won
    saves: outcome=won
    says: Nice work
    goals: Mark <row> won // We landed <row> // They signed, so close out <row> // Book <row> as a win
  - label: Lost
    confirm: Close this deal as lost? > Mark lost
    saves: outcome=lost
    goals: Mark <row> lost // <row> went to a competitor // Record that <row> fell through // We didn't get <row>, close it out
  - label: Clone
    saves: copied
    goals: Clone <row> // Copy <row> // Start another deal identical to <row> // Duplicate <row> for a repeat order
  - label: Send quote
    saves: quote=sent
    goals: Send the quote for <row> // Get pricing out to the customer on <row> // Email the estimate on <row> // The buyer's waiting on a quote for <row>, ship it
  switches:
  - label: In forecast
    key: fc_included
    on: Put <row> in the forecast // Count <row> toward projections // Projected revenue should include <row>
    off: Pull <row> from the forecast // Don't count <row> in projections // <row> is too shaky to be in projected revenue
  choices:
  - label: Stage
    key: stage
    options:
      Discovery: discovery // the fact-finding stage
      Sampling: sampling // the samples stage
      Negotiation: negotiation // the haggling stage
      Legal: legal // contract review
    goals: Set the stage of <row> to <value> // Move <row> into <value> // <row> has reached <value>
  fields:
  - label: Next step
    key: next_step
    values: Call Tuesday // Ship samples // Plant tour // Revise pricing
    goals: Next step on <row> is <value> // For <row>, put down <value> as the follow-up // Record <value> as what happens next with <row>
  forms:
  - open: New deal
    submit: Create deal
    fields:
      Deal name: Holiday gift boxes // Pallet wrap // Mailer refresh // Milk crates
      Account: Orbit Toys // Moonrise Soap // Tallgrass Dairy // Kettle Hill Farms
      Amount: 8200 // 15000 // 33500 // 72000
    goals: Create the deal <Deal name> // Open an opportunity with <Account> called <Deal name> // Add <Deal name>, worth <Amount> // <Account> might spend <Amount> on <Deal name>, get it in the pipeline
