about: a workplace chat with channels and members at a software startup
screens:
- way: Me > Pings
  visits: Open my ping preferences // Pull up the page that controls my chat notifications
  switches:
  - label: Desktop notifications
    key: pings.desktop_on
    on: Turn on desktop notifications // Pop up alerts on my computer // I keep missing stuff at my laptop, so gimme banners there
    off: Kill desktop notifications // No more pop-ups on my computer // Quit showing banners on my laptop
  - label: Mobile push
    key: pings.push_on
    on: Enable mobile push // Buzz my phone when messages come in // I wanna get alerts on my cell
    off: Mobile push off, please // Leave my phone alone // Stop sending alerts to my cell
  - label: Mute thread replies
    key: pings.thread_notify
    inverted: yes
    on: Mute thread replies // Don't ping me when somebody answers in a thread // Threads are way too noisy, silence them
    off: Unmute thread replies // Tell me when a thread gets a new answer // I want thread pings back
  - label: Hide message previews
    note: Alerts show who wrote, but not what
    key: pings.show_preview
    inverted: yes
    on: Hide message previews // Keep the message text out of my alerts // People can read my notifications over my shoulder, so blank the contents
    off: Stop hiding message previews // Show what people wrote right in the alert // Put the text snippet back in notifications
  choices:
  - label: Notify me about
    key: pings.scope
    options:
      All messages: all messages // every single post
      Mentions and DMs: mentions and DMs // tags and private messages
      DMs only: DMs only // just private messages
    goals: Notify me about <value> // My overall ping level should be <value> // By default, alert me for <value>
  - label: Sound
    key: pings.sfx
    options:
      Bubble: Bubble // the bubble pop
      Marimba: Marimba // the marimba tune
      Doorbell: Doorbell // the doorbell chime
    goals: Switch the sound to <value> // Play <value> when I get pinged // Make <value> my alert tone
  fields:
  - label: Keywords
    key: pings.watch_words
    values: outage // free pizza // billing bug // rollback
    goals: Set my keywords to <value> // Ping me anytime someone says <value> // Watch the chat for <value>
  buttons:
  - label: Mark everything read
    saves: pings.unread=0
    says: All caught up
    goals: Mark everything read // Clear all my unread badges // Just got back from vacation, zero out my unreads
- way: Admin > Workspace
  visits: Go to the workspace admin page // Show the company-wide chat settings
  switches:
  - label: Members can create channels
    key: ws.member_create_ch
    on: Let members create channels // Anybody should be able to start a channel // Open up channel creation to non-admins
    off: Don't let members create channels // Make starting a channel admin-only // We've got channel sprawl, so stop regular folks from adding more
  - label: Require 2FA
    key: ws.mfa_required
    on: Require 2FA // Make everyone sign in with a second factor // A password alone shouldn't get anybody in
    off: Stop requiring 2FA // Make two-step login optional // Drop the mandatory sign-in codes
  - label: GIF picker
    key: ws.gifs
    on: Enable the GIF picker // Let the team search for GIFs // Bring back the reaction GIFs
    off: Disable the GIF picker // Take GIF search away // Enough with the GIFs, shut that feature down
  choices:
  - label: Default retention
    key: ws.retention_days
    options:
      30 days: 30 days // one month
      180 days: 180 days // six months
      2 years: 2 years // 24 months
    goals: Set default retention to <value> // Across the workspace, keep messages for <value> // Company-wide chat history should expire after <value>
  - label: Edit window
    key: ws.edit_mins
    options:
      5 min: 5 minutes // five mins
      1 hr: an hour // 60 minutes
      24 hr: 24 hours // a full day
    goals: Change the edit window to <value> // Give people <value> to fix their typos // Lock messages against changes after <value>
    implied:
      5 min: Allow the least time possible for editing messages
  fields:
  - label: Workspace name
    key: ws.name
    values: Quillfish HQ // Team Quillfish // QF Labs // The Fishbowl
    goals: Rename the workspace to <value> // Our whole chat space should be called <value> // Workspace name should read <value>
  - label: Allowed email domain
    key: ws.signup_domain
    values: quillfish.example // qflabs.example // staff.qf.example // fishbowl.example
    goals: Set the allowed email domain to <value> // Only addresses at <value> get to sign up // Limit joining to <value> emails
- way: Channels
  visits: Browse the channels // What channels do we have? Open the list
  list: channels
  columns: Channel | Owner | Members | Last post
  rows:
    eng-frontend | Tasha | 24 | 5 min ago: eng-frontend // the frontend channel
    eng-backend | Ruben | 31 | 1 hr ago: eng-backend // the backend engineers' channel
    launch-spring | Mei | 12 | March 30: launch-spring // the spring launch channel
    launch-fall | Mei | 17 | Yesterday: launch-fall // the channel for the fall launch
    dog-pics | Andre | 66 | Just now: dog-pics // the dog photo channel
  asks:
    Owner: Who owns <row> // Who's in charge of <row>
    Members: How many people are in <row> // Get me the headcount for <row>
  buttons:
  - label: Leave
    saves: joined=false
    goals: Leave <row> // Get me out of <row> // I don't wanna be in <row> anymore // Drop my membership in <row>
  - label: Archive
    confirm: Archive this channel? History stays searchable. > Archive it
    saves: state=archived
    goals: Archive <row> // Retire <row> but keep the history // Mothball <row> // <row> has run its course, so shelve it
  - label: Delete
    confirm: All messages in this channel will be lost. > Delete forever
    saves: removed
    goals: Delete <row> // Nuke <row> and all its messages // Wipe out <row> permanently // <row> shouldn't exist at all
  - label: 📌
    hint: pin sidebar icon
    saves: pinned=true
    goals: Pin <row> // Stick <row> at the top of my sidebar // Keep <row> pinned where I can see it // Add <row> to my pins
  switches:
  - label: Mute
    key: notify
    inverted: yes
    on: Mute <row> // Shush <row> // No more pings from <row>
    off: Unmute <row> // Let me hear from <row> again // Turn alerts from <row> back on
  - label: Private
    key: is_private
    on: Make <row> private // <row> should be invite-only // Hide <row> from people who aren't in it
    off: Make <row> public // Let anyone join <row> // <row> doesn't need to be private
  choices:
  - label: Retention
    key: retention_days
    options:
      30 days: 30 days // one month
      180 days: 180 days // six months
      2 years: 2 years // 24 months
    goals: Set retention for <row> to <value> // Keep messages in <row> for <value> // After <value>, posts in <row> should expire
  fields:
  - label: Topic
    key: topic
    values: Questions go in threads // Code freeze Thursday // Be nice, ship things // Read the pins first
    goals: Set the topic of <row> to <value> // Put <value> in the header of <row> // <row> needs the topic line <value>
  forms:
  - open: Create channel
    submit: Create
    says: Channel is live
    fields:
      Name: design-crit // oncall // lunch-crew // sales-wins
      Purpose: feedback on mockups // incident handoffs // where to eat // celebrating deals
    choices:
      Section: Projects // Teams // Social
    goals: Create a channel called <Name> // Spin up <Name> for <Purpose> // We need a channel under <Section> named <Name> // New channel, purpose <Purpose>, name <Name>, in the <Section> section
- way: Admin > People
  visits: Open the people list // Show me everybody who has an account here
  list: members
  columns: Name | Handle | Team | Joined
  rows:
    Tasha Greene | tgreene | Engineering | Jan 2022: Tasha Greene // user tgreene
    Tasha Kowalski | tkow | Sales | Aug 2023: Tasha Kowalski // the Tasha in Sales
    Ruben Ortiz | rubes | Engineering | May 2021: Ruben // Ruben Ortiz
    Mei Ortiz | meio | Marketing | Oct 2022: Mei // Mei from Marketing
    Andre Baptiste | dre | Support | Feb 2024: Andre // Andre Baptiste in Support
  asks:
    Handle: What's the handle of <row> // Look up the username for <row>
    Joined: When did <row> join // Since when has <row> been on here
  buttons:
  - label: Deactivate
    confirm: They will no longer be able to sign in. > Deactivate
    saves: status=deactivated
    goals: Deactivate <row> // <row> left the company, so shut off the account // Disable the account of <row> // Revoke all access for <row>
  - label: End sessions
    saves: sessions=cleared
    says: Signed out everywhere
    goals: End sessions for <row> // Log <row> out on every device // Force <row> to sign in again // <row> lost a laptop, so sign them out
  - label: Reset password
    saves: pw_reset=sent
    goals: Reset the password for <row> // <row> forgot their password, help them out // Send <row> a link to pick a new password // Get <row> a fresh password
  - label: Reset 2FA
    saves: mfa=reset
    goals: Reset 2FA for <row> // Clear the authenticator of <row> // Let <row> enroll a new second factor // <row> needs two-step login set up from scratch
  switches:
  - label: Can invite
    key: can_invite
    on: Let <row> invite people // Give <row> invite rights // <row> should be able to bring in new teammates
    off: Take invite rights from <row> // Don't let <row> add people // No more invitations sent by <row>
  choices:
  - label: Role
    key: role
    options:
      Admin: an admin // an administrator
      Member: a member // a regular user
      Guest: a guest // a limited visitor
    goals: Make <row> <value> // Change the role of <row> to <value> // From today <row> is <value>
  fields:
  - label: Title
    key: job_title
    values: Staff Engineer // Head of Growth // Team Lead // Contractor
    goals: Set the title of <row> to <value> // <row> has a new job title, <value> // List <value> as the position of <row>
  forms:
  - open: Invite
    submit: Send invite
    fields:
      Email: kai@quillfish.example // lucia@quillfish.example // omar@agency.example // bex@qflabs.example
      Full name: Kai Nakoa // Lucia Ferro // Omar Haddad // Bex Turner
    choices:
      Team: Engineering // Sales // Marketing // Support
    goals: Invite <Email> // Get <Full name> on here, the email's <Email> // Send <Email> an invite for the <Team> team // <Full name> starts in <Team> Monday, so invite them at <Email>
