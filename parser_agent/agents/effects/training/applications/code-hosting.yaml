about: source repositories and change reviews for a software company
screens:
- way: Organization > Merge rules
  visits: Open merge rules // Pull up the org's merging policy // Get me to the page that governs how changes land
  switches:
  - label: Require review
    note: A change needs approval before it can merge
    key: merge.require_review
    on: Require review before merging // Nothing should land without an approval // Make code review mandatory
    off: Drop the review requirement // Let people merge with no approval at all // Make code review optional
  - label: Dismiss stale reviews
    note: New commits reset approvals
    key: merge.keep_approvals
    inverted: yes
    on: Dismiss stale reviews // Reset approvals whenever new commits come in // People sneak in edits after sign-off, so make a push void it
    off: Stop dismissing stale reviews // Keep approvals when more commits are pushed // A small fixup shouldn't cost me my sign-off
  - label: Block force pushes
    key: merge.allow_force
    inverted: yes
    on: Block force pushes // Don't let anyone rewrite history // Reject non-fast-forward pushes
    off: Unblock force pushes // Let devs rewrite history // Force-pushing needs to work again
  - label: Auto-delete branches
    key: merge.prune_head
    on: Enable auto-delete for branches // Clean up a branch once it's merged // Merged branches keep piling up, so prune them automatically
    off: Disable branch auto-delete // Leave branches around after they merge // Quit pruning my merged branches
  choices:
  - label: Merge method
    key: merge.strategy
    options:
      Merge commit: merge commits // a regular merge
      Squash: squash // squashing
      Rebase: rebase // rebasing
    goals: Set the merge method to <value> // Land changes using <value> // We're standardizing on <value> for merges
    implied:
      Squash: Collapse each change into a single commit when it lands
  - label: Default visibility
    key: org.default_visibility
    options:
      Public: public // open to the world
      Internal: internal // company-wide
      Private: private // invite-only
    goals: Set default visibility to <value> // New repos should start out <value> // Make future repositories <value> by default
  fields:
  - label: Default branch name
    key: org.default_branch
    values: main // trunk // develop // mainline
    goals: Set the default branch name to <value> // New repos should start on a branch called <value> // Use <value> as the initial branch going forward
- way: Profile > Preferences
  visits: Go to my preferences // Show my personal settings // Open the options for my own account
  switches:
  - label: Hide whitespace changes
    key: diff.ignore_ws
    on: Hide whitespace changes // Reindented lines clutter my diffs, so filter them out // Ignore spaces and tabs in diffs
    off: Show whitespace changes // I need to see indentation edits in diffs // Stop ignoring spacing differences
  - label: Wrap lines
    key: diff.soft_wrap
    on: Wrap lines // I'm sick of scrolling sideways through code // Fold long lines to fit the window
    off: Don't wrap lines // Let long lines run off the edge // Kill soft wrapping
  - label: Keep email private
    key: user.email_public
    inverted: yes
    on: Keep my email private // Take my address off my profile // Strangers shouldn't see my email
    off: Stop keeping my email private // Show my address on my profile // Let anyone see how to email me
  choices:
  - label: Diff view
    key: diff.layout
    options:
      Unified: unified // single-column
      Split: split // side-by-side
      Word: word // word-by-word
    goals: Switch the diff view to <value> // Give me <value> diffs // I read changes best in <value> mode
  - label: Tab width
    key: diff.tab_size
    options:
      2 spaces: 2 spaces // two columns
      4 spaces: 4 spaces // four columns
      8 spaces: 8 spaces // eight columns
    goals: Set tab width to <value> // Render tabs as <value> // One tab should take up <value>
    implied:
      2 spaces: Make tabs as narrow as they go
  fields:
  - label: Display name
    key: user.display_name
    values: Dana K. // dkowal // Dana Kowalczyk // Dana (platform)
    goals: Change my display name to <value> // Show me to others as <value> // I go by <value> now
  - label: Status
    key: user.status_text
    values: Heads down // Out until Monday // Reviewing slowly // At a conference
    goals: Set my status to <value> // Put <value> next to my name // Let teammates know I'm <value> via my status line
  buttons:
  - label: Clear recent files
    saves: user.recent_files=empty
    says: History cleared
    goals: Clear my recent files // Forget which files I've been viewing // Wipe my file browsing history
- way: Reviews
  visits: Open reviews // List the open change requests // Show what's waiting to be merged
  list: change_requests
  columns: Title | Author | Target | Checks
  rows:
    Add retry to payment client | hugo | main | Passing: the payment retry change // hugo's retry patch
    Add retry to email worker | nisha | main | Failing: the email worker retry change // nisha's retry patch
    Bump parser to v4 | hugo | release-2 | Passing: the parser bump // the v4 parser upgrade
    Remove legacy exporter | cole | main | Pending: cole's change // the legacy exporter cleanup
    Fix typo in install guide | wen | docs | Skipped: the typo fix // wen's install guide edit
  asks:
    Target: What's the target branch of <row> // Which branch does <row> go into
    Checks: How are the checks on <row> // What's the CI result for <row>
  buttons:
  - label: Approve
    saves: review=approved
    says: Approved
    goals: Approve <row> // Sign off on <row> // Give <row> my thumbs-up // Record that <row> looks good to me
  - label: Request changes
    saves: review=changes_requested
    goals: Request changes on <row> // Send <row> back for more work // I can't approve <row> as is, so ask for fixes // Tell the author <row> needs another pass
  - label: Merge
    confirm: Merge into the target branch? > Confirm merge
    saves: state=merged
    says: Merged
    goals: Merge <row> // Land <row> // Get <row> into its target branch // Time to pull <row> in
  - label: Close
    saves: state=closed
    goals: Close <row> // Abandon <row> // Shut <row> without merging // We're never taking <row>, so close it out
  switches:
  - label: Draft
    key: ready
    inverted: yes
    on: Convert <row> to a draft // Flag <row> as work in progress // Show that <row> isn't ready for eyes yet
    off: Take <row> out of draft // Mark <row> ready for review // Drop the work-in-progress flag from <row>
  choices:
  - label: Reviewer
    key: reviewer_id
    options:
      Dana Kowalczyk: Dana // Kowalczyk
      Omar Leyva: Omar // Leyva
      Platform team: the platform team // the platform folks
    goals: Set the reviewer on <row> to <value> // Have <value> look over <row> // Route <row> to <value> for review
  fields:
  - label: Milestone
    key: milestone
    values: v2.4 // Q3 hardening // Beta 2 // Backlog
    goals: Set the milestone of <row> to <value> // Slate <row> for <value> // Track <row> under <value>
  forms:
  - open: Comment
    submit: Post
    says: Comment posted
    fields:
      Text: Needs a test // Can this be simpler // Nice catch // Please rebase first
      File: client.py // README.md // worker/main.go // setup.cfg
      Line: 14 // 88 // 203 // 7
    goals: Comment <Text> on <row> // On <row>, write <Text> against <File> // At line <Line> of <File> in <row>, say <Text> // Leave <Text> for the author of <row>
- way: Repositories
  visits: Go to repositories // List our repos // Show all the codebases we host
  list: repos
  columns: Name | Language | Visibility | Last push
  rows:
    ledger-api | Go | Private | 2 hours ago: ledger-api // the Go ledger repo
    ledger-api-legacy | Java | Private | last year: ledger-api-legacy // the old Java ledger repo
    ledger-web | TypeScript | Internal | yesterday: ledger-web // the ledger front end
    style-guide | CSS | Public | 3 weeks ago: style-guide // the CSS repo
    ops-scripts | Shell | Internal | Monday: ops-scripts // the shell scripts repo
  asks:
    Last push: When was the last push to <row> // How recently did anyone update <row>
    Visibility: What's the visibility of <row> // Is <row> public, internal or private
  buttons:
  - label: Fork
    saves: copied
    says: Fork created
    goals: Fork <row> // Give me my own copy of <row> // I want a personal fork of <row> to play with // Copy <row> into my account
  - label: Archive
    confirm: The repository becomes read-only. > Archive it
    saves: archived=true
    goals: Archive <row> // Freeze <row> as read-only // Retire <row> but keep the code // Nobody maintains <row>, so mothball it
  - label: Delete
    confirm: All code and history will be lost. > Delete repository
    saves: removed
    goals: Delete <row> // Nuke <row>, history and all // Remove <row> permanently // I don't want <row> to exist anymore
  - label: ☆
    hint: star favorite icon
    saves: starred=true
    goals: Star <row> // Add <row> to my favorites // Bookmark <row> // Put a star on <row> so I can find it later
  switches:
  - label: Issues
    key: has_issues
    on: Enable issues on <row> // Let people file bugs against <row> // Give <row> a bug tracker
    off: Disable issues on <row> // Stop taking bug reports in <row> // There's no need for a tracker on <row>
  choices:
  - label: Visibility
    key: visibility
    options:
      Public: public // open to the world
      Internal: internal // company-wide
      Private: private // invite-only
    goals: Make <row> <value> // Change visibility on <row> to <value> // Access to <row> should be <value>
    implied:
      Public: Let anyone on the internet read <row>
  fields:
  - label: Name
    key: slug
    values: ledger-core // attic // toolbox // books-service
    goals: Rename <row> to <value> // Change the name of <row> to <value> // Use <value> as the slug for <row>
  forms:
  - open: New repository
    submit: Create repository
    says: Repository created
    fields:
      Name: rate-limiter // mobile-sdk // tax-tables // hack-week
      Description: Shared throttling library // Client bindings // Yearly reference data // Throwaway experiments
    choices:
      License: MIT // Apache-2.0 // Proprietary
    goals: Create a repo named <Name> // Start <Name> as a new repository under <License> // New repo, description <Description>, name <Name> // I need a <License> repository called <Name>, described as <Description>
