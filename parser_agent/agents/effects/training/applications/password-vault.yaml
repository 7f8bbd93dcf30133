about: a personal password manager with saved logins and signed-in devices
screens:
- way: Settings > Security
  visits: Open security settings // Take me to the options for how the vault locks
  switches:
  - label: Biometric unlock
    key: unlock.bio
    on: Enable biometric unlock // Let me in with my fingerprint // Typing the master password gets old, so use my face or thumb
    off: Disable biometric unlock // Stop accepting my fingerprint // A face scan should never open the vault
  - label: Lock on browser close
    key: unlock.lockOnExit
    on: Lock on browser close // Seal the vault whenever I quit the browser // This is a shared computer, so exiting should lock things up
    off: Don't lock on browser close // Stay unlocked after I quit the browser // Restarting the browser shouldn't shut me out
  - label: Breach monitoring
    note: Compares your logins with known leaks
    key: watch.breaches
    on: Turn on breach monitoring // Warn me if a password of mine leaks // I want to know when a site I use gets hacked
    off: Turn off breach monitoring // Quit checking my logins against leaks // No more hacked-site warnings
  - label: Hide site icons
    key: ui.fetchFavicons
    inverted: yes
    on: Hide site icons // Don't load website logos // I want a plain list without the little pictures
    off: Stop hiding site icons // Show each website's logo // Entries are hard to tell apart, so bring the favicons back
  choices:
  - label: Idle timeout
    key: unlock.idleMins
    options:
      1 min: 1 minute // one minute
      15 min: 15 minutes // a quarter of an hour
      1 hr: 1 hour // sixty minutes
      4 hr: 4 hours // four hours
    goals: Set the idle timeout to <value> // Lock up after <value> of inactivity // If I step away for <value>, close the vault
    implied:
      1 min: Lock as soon as possible when I'm idle
  - label: Clear clipboard
    key: clip.clearSecs
    options:
      10 sec: 10 seconds // ten seconds
      30 sec: 30 seconds // half a minute
      2 min: 2 minutes // two minutes
    goals: Clear the clipboard after <value> // Whatever I copy should vanish in <value> // Give me <value> to paste before wiping it
  fields:
  - label: Master password hint
    key: account.hint
    values: The lake house // Second grade teacher // Blue notebook // Same as the song
    goals: Change my master password hint to <value> // If I blank on the main password, show me <value> // Use <value> to jog my memory at sign-in
  - label: Recovery email
    key: account.recoveryEmail
    values: dana.backup@example.com // dw1984@example.net // whitlocks@example.org // spare@example.com
    goals: Set the recovery email to <value> // If I get locked out, write to <value> // My fallback address is now <value>
  buttons:
  - label: Run health check
    saves: watch.lastAudit=now
    says: Health check complete
    goals: Run a health check // Scan for weak and reused passwords // Audit my whole vault right now
- way: Settings > Autofill and generator
  visits: Go to autofill and generator // Show the settings for filling forms and making up passwords
  switches:
  - label: Autofill
    key: fill.enabled
    on: Turn autofill on // Enter my logins on websites for me // I'm done copying and pasting credentials by hand
    off: Turn autofill off everywhere // Don't type into any login form for me // I'll paste credentials myself on all sites
  - label: Never offer to save
    key: fill.promptSave
    inverted: yes
    on: Never offer to save logins // Stop asking if I want to store a password // That remember-this-login popup has to go
    off: Uncheck never offer to save // Ask to store new logins as I make them // Prompt me to remember a password after I sign up somewhere
  - label: Symbols
    key: gen.useSymbols
    on: Include symbols in generated passwords // Mix punctuation into new passwords // Sites keep demanding a special character, so add them
    off: Leave symbols out of generated passwords // Stick to letters and digits // No special characters in the passwords you make
  choices:
  - label: Length
    key: gen.len
    options:
      12 chars: 12 characters // twelve characters
      20 chars: 20 characters // twenty characters
      32 chars: 32 characters // thirty-two characters
    goals: Set the generator length to <value> // New passwords should run <value> // Come up with <value> each time you generate one
    implied:
      32 chars: Generate the longest passwords you can
  - label: Default URL match
    key: fill.matchMode
    options:
      Domain: domain // base domain
      Host: host // hostname
      Exact: exact address // full URL
    goals: Set the default URL match to <value> // In general, recognize sites by <value> // Go by the <value> when choosing which login to offer
  fields:
  - label: Default username
    key: gen.defaultUser
    values: dwhitlock // dana.w // quietotter7 // dana@example.com
    goals: Make <value> my default username // Prefill new sign-ups with <value> // My usual handle is <value>, so start with that
- way: Vault > Logins
  visits: Open my logins // Show all the accounts I've stored
  list: logins
  columns: Item | Username | Strength | Changed
  rows:
    Pinecrest Bank (personal) | dwhitlock | Strong | April: my personal Pinecrest login // the personal bank account
    Pinecrest Bank (business) | whitlock-design | Fair | January: my business Pinecrest login // the company bank account
    Postlark Mail | dana@example.com | Strong | June: Postlark Mail // my email login
    Postlark Calendar | dana.cal | Weak | Last year: Postlark Calendar // the calendar login
    Reelhouse TV | whitlockfam | Reused | Three years ago: Reelhouse TV // the streaming account
  asks:
    Username: What's the username for <row> // Which name do I sign in with on <row>
    Strength: What strength does <row> have // How good is the password on <row>
  buttons:
  - label: Regenerate
    confirm: Replace the stored password with a new one? > Replace
    saves: pwRotatedAt=now
    says: New password generated
    goals: Regenerate the password for <row> // Give <row> a fresh password // Someone may know the password to <row>, so replace it // Rotate <row>
  - label: Archive
    saves: archived=true
    goals: Archive <row> // Get <row> out of sight but hold on to it // I rarely use <row>, so stash it // Mothball <row>
  - label: Delete
    confirm: Permanently delete this item? > Delete forever
    saves: removed
    goals: Delete <row> // I closed <row>, so erase the entry // Destroy the record for <row> // <row> shouldn't be in the vault at all
  - label: ⧉
    hint: clone duplicate item icon
    saves: copied
    goals: Clone <row> // Make a second entry from <row> // Duplicate the item for <row> // Use <row> as the template for another entry
  switches:
  - label: Master password re-prompt
    key: reprompt
    on: Turn on re-prompt for <row> // Ask for my master password again before showing <row> // <row> is sensitive, so make me prove it's me each time
    off: Turn off re-prompt for <row> // Open <row> without asking for the master password twice // Drop the extra check on <row>
  - label: Autofill
    key: fillEnabled
    on: Enable autofill for <row> // Have <row> typed in for me // <row> should populate the sign-in form by itself
    off: Disable autofill for <row> // Never enter <row> automatically // I'd rather key in <row> by hand
  choices:
  - label: Collection
    key: collectionId
    options:
      Private: Private // my private collection
      Family: Family // the family collection
      Work: Work // the work collection
    goals: Move <row> to <value> // <row> belongs in <value> // Keep <row> under <value> from now on
  fields:
  - label: Item name
    key: name
    values: Main account // Old login // Use this one // Joint with Pat
    goals: Change the item name of <row> to <value> // Rename <row> <value> // List <row> as <value>
  forms:
  - open: New login
    submit: Save
    says: Login saved
    fields:
      Name: County library // Brightwell Dental // Parkside Gym // Water utility
      Username: dana_w // whitlock22 // member4471 // d.whitlock
      Website: portal.example.org // my.example.com // login.example.net // account.example.org
    choices:
      Collection: Private // Family // Work
    goals: Save a new login for <Name> // Store username <Username> for <Website> // In <Collection>, add <Name> with the user <Username> // I signed up at <Website> as <Username>, so keep that as <Name>
- way: Account > Devices
  visits: Show my devices // Let me see everywhere I'm signed in
  list: devices
  columns: Device | Location | Last active
  rows:
    Work laptop | Denver | Just now: my work laptop // the laptop in Denver
    Home laptop | Boulder | Yesterday: my home laptop // the laptop in Boulder
    New phone | Denver | 1 hour ago: my new phone // the phone in Denver
    Old phone | Omaha | 8 months ago: my old phone // the phone in Omaha
    Kitchen tablet | Boulder | Sunday: the kitchen tablet // the tablet
  asks:
    Last active: When was <row> last active // How long since <row> opened the vault
    Location: What location is shown for <row> // Where is <row> connecting from
  buttons:
  - label: Lock now
    saves: locked=true
    says: Vault locked on that device
    goals: Lock <row> now // I left the vault open on <row>, so shut it // Put <row> back at the unlock screen // Remotely lock the app on <row>
  - label: Sign out
    saves: session=ended
    goals: Sign out <row> // End my session on <row> // Log me off on <row> // <row> shouldn't stay logged in
  - label: Wipe and remove
    confirm: Erase the vault from this device and remove it? > Wipe
    saves: removed
    goals: Wipe and remove <row> // <row> was stolen, so erase my data from it // Scrub the vault off <row> for good // I'm selling <row>, purge it and take it off my account
  - label: Force sync
    saves: syncedAt=now
    says: Sync requested
    goals: Force a sync on <row> // Push my latest changes to <row> // <row> still has outdated passwords, catch it up // Bring <row> up to date
  switches:
  - label: Skip 2FA
    key: requireMfa
    inverted: yes
    on: Skip 2FA on <row> // Don't ask for a code on <row> // I trust <row>, so waive the second step
    off: Stop skipping 2FA on <row> // Always demand a code on <row> // <row> has to do two-step verification again
  choices:
  - label: Offline access
    key: offlineDays
    options:
      1 day: 1 day // 24 hours
      7 days: 7 days // a week
      30 days: 30 days // a month
    goals: Set offline access on <row> to <value> // Let <row> work without internet for <value> // <row> must reconnect after <value>
  fields:
  - label: Label
    key: label
    values: Silver one // Travel spare // Pat's hand-me-down // Daily driver
    goals: Label <row> <value> // Change the name of <row> to <value> // I'd recognize <row> better as <value>
  forms:
  - open: Link a device
    submit: Link
    says: Device linked
    fields:
      Device name: Studio desktop // Loaner laptop // Mini tablet // Cabin PC
      Pairing code: RKD-482 // MVT-915 // HQA-307 // ZPL-660
    choices:
      Access: Full // Read-only // Autofill only
    goals: Link a device with pairing code <Pairing code> // Connect <Device name>, it's showing <Pairing code> // Give <Access> access to a new device named <Device name> // Use <Pairing code> to enroll <Device name> as <Access>
