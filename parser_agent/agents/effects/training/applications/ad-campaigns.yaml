about: running paid online advertising campaigns and their creatives for an outdoor gear brand
screens:
- way: Account > Delivery & safety
  visits: Open delivery and safety // Jump to the account-wide controls on where our ads run
  switches:
  - label: Halt all ads
    note: Overrides every campaign
    key: acct.serving
    inverted: yes
    on: Halt all ads // PR crisis, so go dark across the whole account // Nothing of ours should be running anywhere
    off: Turn off Halt all ads // Lift the account-wide freeze // The blackout's over, so let the account serve again
  - label: Partner network
    key: acct.partner_inventory
    on: Opt in to the partner network // Extend our reach to third-party sites // Run on outside publishers too
    off: Opt out of the partner network // Third-party traffic is junk, so cut it // Keep us off outside publishers
  - label: Exclude sensitive content
    key: safety.allow_sensitive
    inverted: yes
    on: Exclude sensitive content // Keep our brand away from tragedy and controversy // We can't be showing up next to upsetting stories
    off: Stop excluding sensitive content // It's OK to appear beside edgy material // Loosen up and allow controversial placements
  - label: Auto-apply suggestions
    key: acct.auto_recs
    on: Auto-apply suggestions // Let the platform make its recommended tweaks itself // Take optimization tips without asking me
    off: Don't auto-apply suggestions // Things keep changing behind my back, so make recommendations manual // I want to review each optimization tip first
  choices:
  - label: Freq. cap
    key: acct.freq_cap
    options:
      1 / day: once a day // one impression daily
      3 / day: three times a day // three impressions daily
      10 / day: ten times a day // ten impressions daily
    goals: Set the frequency cap to <value> // Nobody should get our ads more than <value> // Limit each viewer to <value>
    implied:
      1 / day: People are sick of us, so show each person our ads as rarely as possible
  - label: Default bidding
    key: acct.bid_default
    options:
      Max clicks: max clicks // getting the most traffic
      Target CPA: target CPA // a fixed cost per acquisition
      Manual CPC: manual CPC // hand-set click prices
    goals: Set default bidding to <value> // New campaigns should bid for <value> // Our go-to bid strategy is <value>
  fields:
  - label: Monthly spend limit
    key: acct.month_cap
    values: 5000 // 12000 // 30000 // 8500
    goals: Set the monthly spend limit to <value> // Finance says no more than <value> a month overall // Cap the whole account at <value> per month
  - label: Blocked domain
    key: safety.blocklist
    values: clickfarm.example // gossipwire.example // freegames.example // rumormill.example
    goals: Set the blocked domain to <value> // Never run us on <value> // Blocklist <value>
- way: Account > Measurement
  visits: Go to measurement // Where's the conversion tracking setup
  switches:
  - label: Auto-tag URLs
    key: measure.utm_auto
    on: Auto-tag URLs // Append tracking parameters to our links // Analytics can't tell where clicks come from, so add UTMs
    off: Stop auto-tagging URLs // Leave our links clean // The extra parameters break the site, so quit adding them
  - label: View-through conversions
    key: measure.vtc
    on: Count view-through conversions // Credit sales from people who saw an ad but didn't click // Impressions alone should earn credit for a sale
    off: Ignore view-through conversions // Only clicks should get credit for sales // Just seeing an ad shouldn't count as converting anyone
  - label: Monday digest
    key: measure.digest
    on: Send the Monday digest // Email a performance recap each week // I want the numbers in my inbox at the start of the week
    off: Cancel the Monday digest // Nobody opens the weekly recap, kill it // No more results emails
  choices:
  - label: Attribution
    key: measure.model
    options:
      Last click: last click // final touch
      First click: first click // first touch
      Linear: linear // an even split
    goals: Switch attribution to <value> // Assign credit for sales by <value> // Report conversions using <value>
    implied:
      Linear: Every touchpoint should get equal credit
  - label: Lookback
    key: measure.window_days
    options:
      7 days: 7 days // a week
      28 days: 28 days // four weeks
      90 days: 90 days // about three months
    goals: Set the lookback to <value> // Count a sale up to <value> after the ad // Our conversion window should be <value>
  fields:
  - label: Pixel ID
    key: measure.pixel
    values: PX-88213 // PX-10457 // TRK-5520 // PX-73906
    goals: Change the pixel ID to <value> // Our new tracking tag is <value> // Hook up site tag <value>
  buttons:
  - label: Fire test event
    saves: measure.test_event=now
    says: Test event received
    goals: Fire a test event // Check the pixel's alive with a dummy hit // Simulate a conversion
- way: Campaigns
  visits: Open campaigns // Show me all the pushes we're running
  list: campaigns
  columns: Campaign | Channel | Spend | CTR
  rows:
    Summer Tents US | Search | $4,310 | 3.8%: Summer Tents US // the American tent campaign
    Summer Tents UK | Search | $1,920 | 4.1%: Summer Tents UK // the British tent campaign
    Trail Boots Launch | Video | $7,640 | 0.9%: Trail Boots Launch // the video push for the boots
    Trail Boots Retargeting | Display | $880 | 1.6%: Trail Boots Retargeting // the boots remarketing campaign
    Holiday Gift Guide | Social | $2,150 | 2.2%: Holiday Gift Guide // the Christmas gifting campaign
  asks:
    Spend: What's the spend on <row> // How much has <row> burned through
    CTR: What's the CTR for <row> // Pull the click-through rate of <row>
  buttons:
  - label: ⏸
    hint: pause icon
    saves: status=paused
    says: Campaign paused
    goals: Pause <row> // Put <row> on ice for a bit // Stop <row> temporarily // We're out of stock, so give <row> a break
  - label: ▶
    hint: play icon resume
    saves: status=live
    goals: Resume <row> // Get <row> running again // Unpause <row> // Fire <row> back up
  - label: Clone
    saves: copied
    goals: Clone <row> // Spin up a copy of <row> // I want a twin of <row> to experiment on // Duplicate <row>
  - label: End
    confirm: End this campaign? It cannot be restarted. > End campaign
    saves: status=ended
    goals: End <row> // Shut <row> down for good // <row> flopped, so pull the plug permanently // Wrap up <row>, we won't run it again
  switches:
  - label: Even pacing
    key: pace_even
    on: Use even pacing on <row> // Spread the budget of <row> across the day // <row> is broke by noon, so smooth out its spending
    off: Turn off even pacing for <row> // Let <row> spend as fast as it can // Don't ration <row> through the day
  choices:
  - label: Bidding
    key: bid_strategy
    options:
      Max clicks: max clicks // getting the most traffic
      Target CPA: target CPA // a fixed cost per acquisition
      Manual CPC: manual CPC // hand-set click prices
    goals: Set bidding on <row> to <value> // Move <row> over to <value> // The bid strategy of <row> should be <value>
  - label: Devices
    key: device_target
    options:
      Mobile: mobile // phones
      Desktop: desktop // computers
      Connected TV: connected TV // smart TVs
    goals: Set devices for <row> to <value> // Run <row> on <value> only // Aim <row> at people using <value>
  fields:
  - label: Daily budget
    key: budget_day
    values: 40 // 125 // 300 // 950
    goals: Set the daily budget of <row> to <value> // Give <row> <value> bucks a day // <row> gets <value> per day from here on
  - label: Name
    key: name
    values: Q3 Hero Push // Always-On Core // Wild Weekends // Test Cell B
    goals: Rename <row> to <value> // Let's call <row> <value> // <value> is the new name for <row>
  forms:
  - open: New campaign
    submit: Launch
    says: Campaign created
    fields:
      Title: Rain Shell Promo // Back to Campus // Ski Preview // Clearance Blitz
      Budget: 600 // 2500 // 4000 // 15000
      Region: Canada // Pacific Northwest // Germany // New England
    choices:
      Objective: Awareness // Traffic // Sales
    goals: Create a campaign called <Title> // Kick off <Title> with <Budget> to spend // We need a new <Objective> campaign in <Region>, titled <Title> // Put <Budget> behind a fresh campaign, <Title>, targeting <Region> // Set up <Title> with the objective <Objective>
- way: Library > Creatives
  visits: Go to creatives // Let me browse our ad artwork
  list: creatives
  columns: Creative | Format | Designer | Impressions
  rows:
    Campfire 15s | Video | Noor | 310k: the 15-second Campfire spot // the short Campfire video
    Campfire 30s | Video | Noor | 122k: the 30-second Campfire spot // the long cut of Campfire
    Muddy Boots | Banner | Felix | 540k: the Muddy Boots banner // the banner version of Muddy Boots
    Muddy Boots | Carousel | Ines | 87k: the Muddy Boots carousel // the swipeable Muddy Boots ad
    Summit Selfie | Story | Felix | 205k: Summit Selfie // the story ad
  asks:
    Designer: Who designed <row> // Whose work is <row>
    Impressions: How many impressions did <row> get // How often has <row> been shown
  buttons:
  - label: Submit for review
    saves: review=pending
    says: Sent to ad review
    goals: Submit <row> for review // Get <row> checked by the policy team // Send <row> off for approval // <row> is final, so queue it for vetting
  - label: Withdraw
    saves: review=withdrawn
    goals: Withdraw <row> // Pull <row> out of the review queue // I submitted <row> too early, so take it back // Retract the submission of <row>
  - label: Archive
    saves: archived=true
    goals: Archive <row> // Mothball <row> // <row> is stale, but keep it on file // Stash <row> with the retired ads
  - label: 🗑
    hint: bin icon delete
    confirm: Delete this creative and its stats? > Delete
    saves: removed
    goals: Delete <row> // Nuke <row> // We lost the rights to <row>, so erase it // Remove every trace of <row>
  switches:
  - label: No auto-crop
    key: allow_crop
    inverted: yes
    on: Set no auto-crop on <row> // The logo keeps getting chopped off <row>, so stop the trimming // Keep the framing of <row> untouched
    off: Allow auto-crop on <row> // <row> can be trimmed to fit // Let the system reframe <row>
  choices:
  - label: CTA
    key: cta
    options:
      Shop now: Shop now // the shopping prompt
      Learn more: Learn more // the find-out-more prompt
      Sign up: Sign up // the registration prompt
    goals: Set the CTA of <row> to <value> // The button on <row> should be <value> // Use <value> as the call to action in <row>
  fields:
  - label: Headline
    key: headline
    values: Go further for less // Built for bad weather // Sleep under the stars // Your next trail starts here
    goals: Change the headline of <row> to <value> // Lead <row> with the line <value> // The big text on <row> should say <value>
  forms:
  - open: Add variant
    submit: Start test
    says: A/B test started
    fields:
      Variant name: Bold B // Short copy // Night version // Price-led
      Tagline: Pack light // Made to get dirty // Outside is calling // Gear that lasts
      Traffic share: 10 // 20 // 35 // 50
    goals: Add a variant of <row> named <Variant name> // A/B test <row> with the tagline <Tagline> // Send <Traffic share> percent of traffic to a new version of <row> called <Variant name> // Try <Tagline> against <row> as variant <Variant name>, share <Traffic share>
