about: a borough council's back office for street licences and parking permits
screens:
- way: Administration > Public register
  visits: Open the public register settings // Show me how applications are displayed to residents
  switches:
  - label: Publish register online
    key: register.is_live
    on: Publish the register online // Let residents browse applications on our website // Put the list of applications where the public can see it
    off: Stop publishing the register online // Take the whole list of applications off our website // Residents shouldn't be able to browse applications for now
  - label: Accept comments
    key: register.comments_open
    on: Accept comments on the register // Let the public have their say on applications // Residents want to lodge objections online, so allow it
    off: Stop accepting comments // Close the register to all public feedback // We'll take no more online objections or letters of support
  - label: Anonymous comments
    key: register.anon_ok
    on: Allow anonymous comments // People needn't give a name to object // Let residents respond without identifying themselves
    off: Disallow anonymous comments // Objectors must say who they are // No more nameless responses
  - label: Withhold applicant addresses
    key: register.show_address
    inverted: yes
    on: Withhold applicant addresses // Redact where applicants live // Data protection say home addresses mustn't be on show
    off: Stop withholding applicant addresses // Display where each applicant lives // Home addresses may appear on the register again
  choices:
  - label: Consultation period
    key: register.consult_days
    options:
      14 days: 14 days // a fortnight
      21 days: 21 days // three weeks
      28 days: 28 days // four weeks
    goals: Set the consultation period to <value> // Give residents <value> to respond // The window for objections is to be <value>
    implied:
      14 days: Keep consultations as brief as we're allowed
  - label: Sort by
    key: register.order
    options:
      Date received: date received // when they came in
      Street: street // road name
      Reference: reference // case number
    goals: Sort the register by <value> // List public applications according to <value> // Residents should see entries ordered by <value>
  fields:
  - label: Banner text
    key: register.banner
    values: Offices shut on Monday // Decisions are taking six weeks // New fees from April // Have your say
    goals: Set the banner text to <value> // Put <value> across the top of the register // Announce <value> to visitors of the public site
- way: Administration > Fees
  visits: Go to the fees page // Where are our charges set? Take me there
  switches:
  - label: Payment up front
    key: fees.prepay
    on: Require payment up front // Take the money before we look at an application // Nothing gets assessed until it's paid for
    off: Don't require payment up front // Let applicants settle up afterwards // Assess first and collect the fee later
  - label: Charity exemption
    key: fees.charity_free
    on: Switch on the charity exemption // Registered charities shouldn't pay // Waive our charges for good causes
    off: Switch off the charity exemption // Charities pay like everybody else // End free applications for good causes
  - label: No refund on refusal
    key: fees.refund_refused
    inverted: yes
    on: Tick no refund on refusal // Keep the fee even when we say no // Unsuccessful applicants don't get their money back
    off: Untick no refund on refusal // Return the fee when we turn someone down // Unsuccessful applicants ought to be reimbursed
  choices:
  - label: Annual uplift
    key: fees.uplift
    options:
      Frozen: frozen // nil
      Inflation: inflation // the rise in prices
      Fixed 5%: a fixed 5% // five per cent
    goals: Set the annual uplift to <value> // The yearly increase in charges should be <value> // Councillors voted for next year's fee rise to be <value>
    implied:
      Frozen: Stop our charges going up each year
  - label: Instalments
    key: fees.instalments
    options:
      Monthly: monthly // every month
      Quarterly: quarterly // every three months
      Half-yearly: half-yearly // twice a year
    goals: Make instalments <value> // Collect staged payments <value> // People spreading the cost should pay <value>
  fields:
  - label: Standard fee
    key: fees.standard
    values: £65 // £82.50 // £110 // £48
    goals: Change the standard fee to <value> // An ordinary application now costs <value> // Charge <value> for the normal service
  - label: Fast-track fee
    key: fees.express
    values: £150 // £195 // £220 // £135
    goals: Change the fast-track fee to <value> // Jumping the queue should cost <value> // Charge <value> for the express service
  buttons:
  - label: Export to Finance
    saves: fees.exported_at=now
    says: Income file sent to Finance
    goals: Export the fees to Finance // Send the takings over to the accounts department // The treasurer is waiting for our income figures, so pass them on
- way: Applications
  visits: Open the applications // Let's have a look at the licence caseload
  list: applications
  columns: Ref | Type | Location | Applicant | Decide by
  rows:
    SL/0412 | Skip | 14 Acacia Road | J Tranter | 9 May: SL/0412 // the skip application for Acacia Road
    SL/0413 | Scaffolding | 14 Acacia Road | Apex Roofing | 16 May: SL/0413 // the scaffolding application
    SL/0421 | Skip | 3 Fosse Way | M Dhillon | 12 May: SL/0421 // the Fosse Way skip application
    SL/0430 | Pavement tables | Market Place | Cafe Marigold | 30 May: SL/0430 // the cafe's application for outdoor tables
    SL/0436 | Street party | Larch Close | Larch Residents | 6 June: the street party application // the Larch Close request
  asks:
    Decide by: When must we decide <row> by // What's the determination deadline for <row>
    Applicant: Who is the applicant on <row> // Who put in <row>
  buttons:
  - label: Grant
    saves: outcome=granted
    says: Licence granted
    goals: Grant <row> // Give <row> the go-ahead // I see no objection to <row>, so approve it // Say yes to <row>
  - label: Refuse
    confirm: Refuse this application? A decision notice will be issued. > Refuse
    saves: outcome=refused
    goals: Refuse <row> // Turn down <row> // <row> would block the highway, so reject it // We can't permit <row>
  - label: To committee
    saves: outcome=committee
    says: Added to the next agenda
    goals: Send <row> to committee // Let the councillors decide <row> // <row> is too contentious for officers, so refer it to members // Put <row> on the panel's agenda
  - label: Withdrawn
    saves: outcome=withdrawn
    goals: Mark <row> as withdrawn // The applicant has pulled <row> // Record that they're no longer pursuing <row> // They've changed their mind and dropped <row>
  switches:
  - label: Site visit needed
    key: needs_visit
    on: Tick site visit needed on <row> // Someone should go and look at the spot for <row> // Flag <row> for an inspection in person
    off: Untick site visit needed on <row> // <row> can be assessed from the desk // Nobody need go out for <row>
  choices:
  - label: Case officer
    key: officer_id
    options:
      Bev Hollis: Bev Hollis // Bev
      Tariq Aziz: Tariq Aziz // Tariq
      Duty officer: the duty officer // whoever is on duty
    goals: Set the case officer for <row> to <value> // Allocate <row> to <value> // Have <value> deal with <row>
  fields:
  - label: Conditions
    key: conditions
    values: Must be lit at night // Keep 2m of footway clear // Clear away by 9pm // No obstruction of drains
    goals: Set the conditions on <row> to <value> // Attach the proviso <value> to <row> // Stipulate <value> for <row>
  forms:
  - open: Enter paper application
    submit: Register
    says: Application registered
    fields:
      Applicant: Mrs O Fairley // Brindle Builders // K Mensah // St Anne's PTA
      Location: 8 Weir Street // Station Approach // 51 Holly Bank // The Green
      Start date: 19 May // 2 June // 23 June // 7 July
    choices:
      Type: Skip // Scaffolding // Pavement tables // Street party
    goals: Enter a paper application from <Applicant> // Key in a <Type> application for <Location> // <Applicant> has posted us a form for <Location>, starting <Start date>, so register it // Log a new application of type <Type>, start date <Start date>, applicant <Applicant>
- way: Parking permits
  visits: Go to parking permits // Bring up who's allowed to park where
  list: parking_permits
  columns: Holder | Vehicle | Registration | Expires
  rows:
    Doreen Askew | Blue hatchback | KP19 XRD | 31 July: Doreen Askew's permit // the permit for the blue hatchback
    Neil Askew | White van | YT68 LMW | 30 September: Neil Askew's van permit // the permit for the white van
    Neil Askew | Grey estate | BD21 HCA | 28 February: Neil Askew's permit for the estate car // the permit for the grey estate
    Sunita Rao | Red saloon | LG72 VNE | 30 June: Sunita Rao's permit // the red saloon's permit
    Fosse Pharmacy | Moped | WX20 TUB | 31 December: the pharmacy's permit // the moped permit
  asks:
    Expires: When does <row> expire // How long is <row> good until
    Registration: What registration is on <row> // Tell me the number plate for <row>
  buttons:
  - label: Renew
    saves: state=renewed
    says: Renewed for 12 months
    goals: Renew <row> // Add another year to <row> // Don't let <row> run out // Roll <row> on for twelve months
  - label: Suspend
    saves: state=suspended
    goals: Suspend <row> // Freeze <row> for the time being // Put a temporary stop on <row> // Pause <row> while we look into it
  - label: Revoke
    confirm: Revoke this permit? This cannot be undone. > Revoke permit
    saves: state=revoked
    goals: Revoke <row> // Cancel <row> for good // <row> was obtained by fraud, so rescind it // Take <row> away permanently
  - label: ✉
    hint: envelope icon post replacement disc
    saves: disc_posted=now
    says: Replacement will be posted
    goals: Post a replacement disc for <row> // Send out another paper copy of <row> // <row> never arrived, so post it again // Pop a spare of <row> in the post
  switches:
  - label: Blue Badge
    key: blue_badge
    on: Tick Blue Badge on <row> // Record that <row> belongs to a disabled badge holder // Apply the disability concession to <row>
    off: Untick Blue Badge on <row> // The disability concession no longer applies to <row> // Take the disabled badge marker off <row>
  choices:
  - label: Zone
    key: cpz
    options:
      A Town centre: Zone A // the town centre
      B Riverside: Zone B // Riverside
      C Station: Zone C // the station area
    goals: Change the zone on <row> to <value> // Make <row> valid for <value> // Transfer <row> to <value>
  fields:
  - label: Registration
    key: vrm
    values: MA23 PLO // RE70 KJS // OV18 DDY // HN24 BWF
    goals: Change the registration on <row> to <value> // The number plate for <row> is now <value> // Swap the reg on <row> for <value>
  forms:
  - open: Issue permit
    submit: Issue
    says: Permit issued
    fields:
      Holder: Colin Yeo // Agnes Moyo // Hilltop Dental // Freya Stott
      Registration: SJ17 GHK // CE22 NNA // PF69 RTU // DA15 WOZ
      Address: 6 Tanners Row // 90 Bridge Street // 2 Kiln Yard // 33 Albion Terrace
    choices:
      Length: 3 months // 6 months // 12 months
    goals: Issue a parking permit to <Holder> // Sort out a new permit for <Registration>, lasting <Length> // <Holder> of <Address> needs a permit for <Registration> // Give <Holder> a new permit for <Length>, address <Address>
