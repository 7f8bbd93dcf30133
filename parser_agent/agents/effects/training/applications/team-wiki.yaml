about: an internal knowledge base for a software company
screens:
- way: Admin > Workspace
  visits: Open workspace admin // Pull up the company-wide wiki settings
  switches:
  - label: Anonymous access
    note: Anyone on the office network can read without signing in
    key: ws.require_login
    inverted: yes
    on: Enable anonymous access // Let folks read the wiki without signing in // Drop the login wall for readers
    off: Disable anonymous access // Make everybody log in before reading // No more browsing the wiki while signed out
  - label: Require edit summary
    key: ws.edit_summary_req
    on: Require an edit summary // Force people to explain each change they save // Nobody says why they edited, so make that mandatory
    off: Don't require edit summaries // Make describing a change optional // Let people save without explaining themselves
  - label: Block PDF export
    key: ws.allow_pdf
    inverted: yes
    on: Block PDF export // Keep people from downloading pages as PDFs // Legal wants no PDFs leaving the wiki
    off: Unblock PDF export // Let the team save pages as PDFs // PDF downloads should work again
  - label: Stale page banner
    key: ws.stale_banner
    on: Turn on the stale page banner // Warn readers when a doc may be out of date // Put a notice on top of neglected pages
    off: Kill the stale page banner // Quit warning readers about old docs // We don't need the out-of-date notice
  choices:
  - label: Default page access
    key: ws.default_acl
    options:
      Everyone: everyone // the whole company
      Team only: the team only // just the owning team
      Managers: managers // people leads
    goals: Set default page access to <value> // New pages should start out open to <value> // Unless someone changes it, share future docs with <value>
  - label: Editor
    key: ws.editor_mode
    options:
      Rich text: rich text // WYSIWYG
      Markdown: Markdown // raw Markdown
      Split view: split view // side-by-side mode
    goals: Switch the editor to <value> // We want to write in <value> // Have editing open in <value>
  fields:
  - label: Wiki name
    key: ws.display_name
    values: The Brain // Kestrel Handbook // Knowhow // Team Almanac
    goals: Set the wiki name to <value> // Rename the whole workspace <value> // This wiki goes by <value> now
  - label: Allowed email domain
    key: ws.signup_domain
    values: kestrel.example // corp.example.com // labs.example.org // staff.example.net
    goals: Set the allowed email domain to <value> // Only addresses at <value> get to join // Limit signups to <value>
  buttons:
  - label: Reindex
    saves: search.reindexed_at=now
    says: Reindexing started
    goals: Reindex the wiki // Search is missing new docs, so rebuild it // Kick off a fresh search index
- way: Profile > Notifications
  visits: Go to my notifications settings // Where do I control what the wiki sends me? Take me there
  switches:
  - label: Email notifications
    key: notify.email
    on: Turn on email notifications // Let the wiki email me in general // Resume wiki mail as a whole
    off: Turn off email notifications // No wiki email of any kind, please // My inbox is drowning, so cut off all mail from here
  - label: Email on mention
    key: notify.email_mention
    on: Email me on mention // Shoot me a message when somebody tags me // I want mail whenever my name gets dropped
    off: Stop emailing me on mention // Being tagged shouldn't trigger mail // Skip the message when someone name-checks me
  - label: Mute minor edits
    key: notify.mute_minor
    on: Mute minor edits // Don't ping me over typo fixes // Spare me alerts about tiny changes
    off: Unmute minor edits // Tell me about even the smallest changes // I do want to hear about typo fixes
  choices:
  - label: Digest
    key: notify.digest_freq
    options:
      Daily: daily // every day
      Weekly: weekly // once a week
      Monthly: monthly // once a month
    goals: Send my digest <value> // I'd like the recap <value> // Round up the changes for me <value>
    implied:
      Monthly: Send the digest as rarely as you can
  - label: Time zone
    key: notify.tz
    options:
      Pacific: Pacific // West Coast time
      Central: Central // Chicago time
      Eastern: Eastern // New York time
    goals: Set my time zone to <value> // I moved and I'm on <value> now // Time my alerts by <value>
  fields:
  - label: Chat channel
    key: notify.chat_channel
    values: docs-updates // eng-feed // wiki-noise // platform-team
    goals: Set the chat channel to <value> // Pipe my alerts into <value> // Chat pings should land in <value>
- way: Pages
  visits: Open the page list // Show all the docs in the wiki
  list: pages
  columns: Page | Space | Owner | Updated
  rows:
    Onboarding checklist | Engineering | Priya Nair | May 2: the Engineering onboarding checklist // the new-hire list for engineers
    Onboarding checklist | Sales | Tom Becker | Jan 19: the Sales onboarding checklist // the new-hire list for sales reps
    On-call runbook | Engineering | Luis Ortega | Jun 7: the on-call runbook // the pager duty doc
    Release runbook | Engineering | Priya Nair | Apr 11: the release runbook // the doc on shipping releases
    Expense policy | Finance | Dana Whitlock | Mar 30: the expense policy // the reimbursement rules
  asks:
    Owner: Who owns <row> // Who's responsible for <row>
    Updated: When was <row> last updated // Check the date of the latest edit to <row>
  buttons:
  - label: Verify
    saves: verified=true
    says: Marked as verified
    goals: Verify <row> // Confirm that <row> is still accurate // I checked <row> and it's current, so mark it that way // Stamp <row> as up to date
  - label: Archive
    saves: state=archived
    goals: Archive <row> // Retire <row> but keep it on file // Shelve <row> // Mothball <row> without deleting anything
  - label: Delete
    confirm: Delete this page and its history? > Delete page
    saves: removed
    goals: Delete <row> // Nuke <row>, history and all // Permanently remove <row> // <row> shouldn't exist, so trash it
  - label: ⧉
    hint: copy duplicate icon
    saves: copied
    goals: Duplicate <row> // Copy <row> // Fork <row> so I have a version to mess with // Spin up a clone of <row>
  switches:
  - label: Watch
    key: is_watched
    on: Watch <row> // Keep me posted on changes to <row> // Subscribe me to <row>
    off: Unwatch <row> // I'm done following <row> // No more updates about <row>
  - label: Lock
    key: editable
    inverted: yes
    on: Lock <row> // Make <row> read-only // People keep messing up <row>, so freeze it
    off: Unlock <row> // Open <row> up for edits // <row> shouldn't be read-only anymore
  choices:
  - label: Access
    key: acl
    options:
      Everyone: everyone // the whole company
      Team only: the team only // just the owning team
      Managers: managers // people leads
    goals: Set access on <row> to <value> // <row> should be visible to <value> // Let <value> read <row>
  fields:
  - label: Title
    key: title
    values: Start here // Playbook v2 // How we work // Read me first
    goals: Retitle <row> to <value> // Rename <row> as <value> // <value> would be a better name for <row>, so use it
  forms:
  - open: Create page
    submit: Create
    says: Page created
    fields:
      Page title: Parental leave // VPN setup // Pricing FAQ // Incident template
      Labels: how-to // policy // evergreen // needs-review
    choices:
      Space: Engineering // Sales // Finance
    goals: Create a page titled <Page title> // Add <Page title> to the <Space> space // In <Space>, start a doc named <Page title> labeled <Labels> // We need a write-up called <Page title>, tagged <Labels>
- way: Admin > Members
  visits: Open the member list // Show me who has a wiki account
  list: members
  columns: Name | Team | Last seen | Edits
  rows:
    Priya Nair | Platform | Today | 412: Priya Nair // Priya from Platform
    Priya Shah | Design | Yesterday | 38: Priya Shah // Priya in Design
    Tom Becker | Sales | Last week | 57: Tom Becker // Tom
    Luis Ortega | Platform | Monday | 260: Luis Ortega // Luis
    Dana Whitlock | Finance | Last month | 19: Dana Whitlock // our Finance teammate
  asks:
    Last seen: When was <row> last seen // How recently did <row> log in
    Edits: How many edits has <row> made // Get me the contribution count for <row>
  buttons:
  - label: Suspend
    saves: status=suspended
    goals: Suspend <row> // Put the account of <row> on hold // <row> is on leave, so pause their access // Temporarily deactivate <row>
  - label: Reinstate
    saves: status=active
    goals: Reinstate <row> // Lift the suspension on <row> // <row> is back, so reactivate them // Let <row> in again
  - label: Reset password
    saves: pw_reset=sent
    says: Reset link sent
    goals: Reset the password for <row> // <row> forgot their password, so send a link // Help <row> pick a new password // Email <row> a password recovery link
  - label: Remove
    confirm: Remove this member? Their pages will stay. > Remove member
    saves: removed
    goals: Remove <row> // Take <row> off the wiki for good // <row> quit, so delete the account // Drop <row> from the roster
  switches:
  - label: Can invite
    key: can_invite
    on: Let <row> invite people // Give <row> the right to add teammates // <row> needs to be able to bring others in
    off: Revoke invite rights from <row> // <row> shouldn't be adding people // Don't let <row> send invitations
  choices:
  - label: Role
    key: role
    options:
      Reader: a reader // a view-only user
      Writer: a writer // a contributor
      Admin: an admin // an administrator
    goals: Change the role of <row> to <value> // Make <row> <value> // <row> should be <value> going forward
  fields:
  - label: Job title
    key: job_title
    values: Staff Engineer // Head of Ops // Account Executive // Tech Writer
    goals: Set the job title of <row> to <value> // <row> got promoted to <value>, so update the profile // List the position of <row> as <value>
  forms:
  - open: Invite
    submit: Send invite
    says: Invitation sent
    fields:
      Email: jo@kestrel.example // amir@kestrel.example // bex@kestrel.example // yuki@kestrel.example
      Full name: Jo Landry // Amir Haddad // Bex Coleman // Yuki Mori
      Welcome note: Glad you're here // Start with the handbook // Ping me with questions // Welcome aboard
    goals: Invite <Email> // Get <Full name> onto the wiki using <Email> // Send an invite to <Email> that says <Welcome note> // With the greeting <Welcome note>, invite <Full name> at <Email>
