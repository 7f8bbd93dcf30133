about: the moderators' panel of a cycling forum
screens:
- way: Mod panel > Posting rules
  visits: Open the posting rules // Show me what governs who may post what
  switches:
  - label: Premoderate newcomers
    note: First posts wait in the queue
    key: posting.premod_new
    on: Premoderate newcomers // Hold first posts until a mod has looked // We're swamped by spam accounts, so vet what new members write
    off: Stop premoderating newcomers // Let first posts go straight up // New members needn't wait for approval
  - label: Allow links
    key: posting.links_ok
    on: Allow links in posts // Let people share URLs // Web addresses are fine on the forum again
    off: Disallow links for everybody // Ban URLs across the board // Nobody is to post web addresses
  - label: Allow links in signatures
    key: posting.sig_links_ok
    on: Allow links in signatures // Members may put a URL in their sig // Let folk plug their site in their sign-off
    off: Forbid links in signatures // No URLs in sigs // Sign-offs have turned into adverts, so bar web addresses there
  - label: Disable image uploads
    key: posting.img_upload
    inverted: yes
    on: Disable image uploads // Stop members attaching photos // The disk is nearly full, so accept no more pictures
    off: Re-enable image uploads // Let members attach photos again // People want to show off their bikes, so permit pictures
  choices:
  - label: Flood control
    key: posting.flood_secs
    options:
      15 sec: 15 seconds // fifteen secs
      60 sec: 60 seconds // a minute
      5 min: 5 minutes // five mins
    goals: Set flood control to <value> // Make everyone wait <value> between posts // One post per <value> at most, forum-wide
    implied:
      5 min: Slow posting down as far as it will go
  - label: Auto-lock idle threads
    key: posting.necro_lock
    options:
      3 months: 3 months // ninety days
      6 months: 6 months // half a year
      12 months: 12 months // a year
    goals: Auto-lock idle threads after <value> // Close any discussion that's been dead for <value> // No reviving topics after <value> of quiet
  fields:
  - label: Censored words
    key: posting.word_filter
    values: numpty // cheap pills // crypto giveaway // pillock
    goals: Set the censored words to <value> // Bleep out <value> wherever it appears // The swear filter should catch <value>
- way: Mod panel > Board
  visits: Go to the board settings // Bring up the forum's general configuration
  switches:
  - label: Close registrations
    key: board.reg_open
    inverted: yes
    on: Close registrations // Take no new members for now // Pull up the drawbridge on sign-ups
    off: Reopen registrations // Let people sign up again // We're ready to accept new members
  - label: Guests can read
    key: board.anon_read
    on: Let guests read the forum // No login should be needed to browse // Open our threads to passers-by
    off: Stop guests reading // Make the forum members-only // Visitors must log in before they see anything
  - label: Public mod log
    key: board.modlog_public
    on: Make the mod log public // Let members see what actions we take // For transparency, publish the moderation history
    off: Turn the public mod log off // Keep moderator actions between ourselves // Members shouldn't see the moderation history
  choices:
  - label: Flags to auto-hide
    key: board.flag_threshold
    options:
      2 flags: 2 flags // two reports
      5 flags: 5 flags // five complaints
      10 flags: 10 flags // ten reports
    goals: Auto-hide posts at <value> // A post should disappear once it gets <value> // It ought to take <value> to pull something from view
  - label: Warnings expire
    key: board.warn_ttl
    options:
      14 days: 14 days // a fortnight
      30 days: 30 days // a month
      90 days: 90 days // a quarter
    goals: Have warnings expire after <value> // Strikes should lapse in <value> // A telling-off stays on record for <value>
  fields:
  - label: Banner notice
    key: board.banner
    values: Down for maintenance on Sunday // Club ride this Saturday // Read the rules before posting // Moderators wanted
    goals: Set the banner notice to <value> // Announce <value> across the top of every page // Everyone should see <value> in the site header
  - label: Appeals address
    key: board.appeals_email
    values: mods@spokes.example // appeals@spokes.example // chair@spokes.example // fairplay@spokes.example
    goals: Change the appeals address to <value> // Banned users should write to <value> // Disputes over our decisions go to <value>
  buttons:
  - label: Rebuild search index
    saves: board.reindex=running
    says: Reindexing has begun
    goals: Rebuild the search index // Search is missing recent posts, so regenerate it // Reindex the forum
- way: Mod panel > Queue
  visits: Open the mod queue // Let's see the posts awaiting a decision
  list: queued_posts
  columns: Post | Author | Held for | Flags
  rows:
    Carbon wheels for sale | hillhater | price missing | 1: the carbon wheels post // hillhater's advert for wheels
    Carbon frame for sale | dealz4u | suspected scam | 6: the carbon frame post // the advert by dealz4u
    Helmets are pointless | hillhater | flame bait | 4: hillhater's helmet rant // the post calling helmets pointless
    Hello from Dundee | morag_r | first post | 0: the hello from Dundee // morag_r's introduction
    Best winter tyres | gritty | outside link | 2: the winter tyres post // gritty's question about tyres
  asks:
    Held for: Why was <row> held // What landed <row> in the queue
    Flags: How many flags has <row> had // Count the reports against <row>
  buttons:
  - label: Approve
    saves: verdict=approved
    goals: Approve <row> // Let <row> through // Nothing wrong with <row>, so publish it // Give <row> the nod
  - label: Reject
    saves: verdict=rejected
    says: The author has been notified
    goals: Reject <row> // Turn <row> down // Don't let <row> go up // Refuse <row>
  - label: Spam
    confirm: Mark as spam and train the filter? > Yes, spam
    saves: verdict=spam
    goals: Mark <row> as spam // <row> is junk, so treat it as such // Teach the spam filter with <row> // Chuck <row> in the spam bin
  - label: Escalate
    saves: verdict=escalated
    goals: Escalate <row> // Pass <row> up to the admins // <row> is above my pay grade // Get someone senior to rule on <row>
  switches:
  - label: Content warning
    key: cw
    on: Put a content warning on <row> // Mark <row> as sensitive // Readers should be cautioned before opening <row>
    off: Lift the content warning from <row> // <row> isn't sensitive after all // Show <row> without a caution
  choices:
  - label: Section
    key: section_id
    options:
      Classifieds: Classifieds // the buy-and-sell section
      Workshop: Workshop // the repairs section
      Cafe: the Cafe // the off-topic section
    goals: Change the section of <row> to <value> // Shift <row> over to <value> // <row> belongs in <value>
  fields:
  - label: Title
    key: subject
    values: Advice wanted // Kit debate // For sale, collection only // New here
    goals: Change the title of <row> to <value> // Reword the heading on <row> as <value> // <row> should be headed <value>
  forms:
  - open: Message author
    submit: Send PM
    fields:
      Subject: About your post // Rule 4 // A quick query // Friendly reminder
      Body: Please add a photo // Keep it civil // Where did you get this // We will look at it tonight
    goals: Message the author of <row> saying <Body> // PM whoever wrote <row>, subject <Subject>, text <Body> // Tell the poster of <row> <Body> // Under the heading <Subject>, send <Body> to the person behind <row>
- way: Mod panel > Members
  visits: Open the member list // Take me to the forum's users
  list: users
  columns: Username | Posts | Warnings | Registered
  rows:
    chainring_dave | 4120 | 0 | 2014: chainring_dave // the Dave who joined in 2014
    chainring_dave2 | 9 | 2 | 2025: chainring_dave2 // the second Dave account
    tandem_sue | 866 | 1 | 2018: tandem_sue // Sue
    fixie_phil | 301 | 3 | 2021: fixie_phil // Phil
    audax_ali | 1577 | 0 | 2016: audax_ali // Ali
  asks:
    Warnings: How many warnings has <row> got // Check the number of strikes against <row>
    Posts: What's the post count of <row> // How many times has <row> posted
  buttons:
  - label: Warn
    saves: warned=true
    goals: Warn <row> // Give <row> a strike // Issue a formal caution to <row> // <row> has earned a yellow card
  - label: Suspend 7d
    saves: standing=suspended
    goals: Suspend <row> // Give <row> a week to cool off // Lock <row> out for seven days // Put <row> on a temporary ban
  - label: 🔨
    hint: ban hammer permanent icon
    confirm: Ban this member permanently? > Ban
    saves: standing=banned
    goals: Ban <row> permanently // Kick <row> out for good // <row> is never to come back // Bar <row> for life
  - label: Clear avatar
    saves: avatar=none
    goals: Clear the avatar of <row> // Take down the profile picture of <row> // <row> has a rude user pic, so remove it // Blank the photo on the profile of <row>
  switches:
  - label: Block PMs
    key: can_pm
    inverted: yes
    on: Block PMs from <row> // Stop <row> sending private messages // <row> is pestering people privately, so cut off their messaging
    off: Unblock PMs for <row> // Give <row> private messaging back // <row> may message people again
  choices:
  - label: Rank
    key: trust_lvl
    options:
      Novice: novice // beginner
      Regular: regular // established member
      Moderator: moderator // mod
    goals: Set the rank of <row> to <value> // Give <row> <value> status // <row> should count as a <value>
  fields:
  - label: Staff note
    key: mod_note
    values: Possible sock puppet // Helpful in Workshop // On a last chance // Trades bikes for a living
    goals: Add the staff note <value> to <row> // For the other mods, record <value> against <row> // The file on <row> should say <value>
  forms:
  - open: Add member
    submit: Create account
    fields:
      Username: gravel_gwen // bmx_baz // sprocket99 // col_de_colin
      Email: gwen@post.example // baz@post.example // s99@mail.example // colin@mail.example
    choices:
      Group: Club riders // Traders // Volunteers
    goals: Add a member called <Username> // Register <Email> under the username <Username> // Make an account for <Username> in <Group> // Sign <Username> up by hand, group <Group>, email <Email>
