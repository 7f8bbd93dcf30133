about: employee accounts, sign-in policy and access requests for a company's IT department
screens:
- way: Policies > Sign-in
  visits: Open the sign-in policy // Bring up our login rules // Go to where authentication is configured
  switches:
  - label: Enforce MFA for everyone
    key: auth.mfa_all
    on: Enforce MFA for everyone // All staff must use a second factor // Roll out two-step login company-wide
    off: Stop enforcing MFA for everyone // Make the second factor optional for ordinary staff // Lift the company-wide two-step requirement
  - label: Enforce MFA for admins
    key: auth.mfa_admins
    on: Enforce MFA for admins // Administrators specifically need a second factor // Mandate two-step login on privileged accounts
    off: Stop enforcing MFA for admins // Lift the two-step rule that's specific to administrators // Privileged accounts no longer need their own second-factor requirement
  - label: Disallow SMS codes
    key: auth.sms_ok
    inverted: yes
    on: Disallow SMS codes // Texted codes aren't safe enough, so ban them // Nobody should verify by text message
    off: Allow SMS codes // Let people get their login code by text // Field staff have basic phones, so permit texted codes
  - label: Self-service reset
    note: Staff can recover a forgotten password themselves
    key: auth.sspr
    on: Enable self-service reset // Let employees recover their own passwords // The help desk is swamped with forgotten passwords, so let people fix it themselves
    off: Disable self-service reset // Forgotten passwords have to go through IT // Don't let staff recover passwords on their own
  choices:
  - label: Session lifetime
    key: auth.session_ttl
    options:
      1 hour: 1 hour // sixty minutes
      8 hours: 8 hours // a working day
      14 days: 14 days // two weeks
    goals: Set session lifetime to <value> // Make people log in again after <value> // A login should stay good for <value>
    implied:
      14 days: Keep people logged in as long as policy permits
  - label: Lockout after
    key: auth.max_failures
    options:
      3 attempts: 3 attempts // three wrong passwords
      5 attempts: 5 attempts // five bad tries
      10 attempts: 10 attempts // ten failures
    goals: Set lockout to <value> // Freeze an account after <value> // Tolerate no more than <value> before locking someone out
  fields:
  - label: Minimum password length
    key: auth.pw_min
    values: 10 // 12 // 14 // 20
    goals: Change the minimum password length to <value> // Passwords need at least <value> characters // Reject any password shorter than <value>
- way: Directory > Sync and portal
  visits: Open sync and portal // Show the HR feed settings // Take me to the staff portal options
  switches:
  - label: Auto-create accounts
    key: sync.provision
    on: Auto-create accounts // New hires should get a login as soon as HR adds them // Provision joiners automatically
    off: Don't auto-create accounts // We'll set up new hires by hand // Stop provisioning joiners from the HR feed
  - label: Auto-suspend leavers
    key: sync.deprovision
    on: Auto-suspend leavers // Cut access as soon as HR marks someone as gone // Ex-employees keep their logins too long, so shut them off automatically
    off: Stop auto-suspending leavers // Departing staff keep access until we act by hand // HR departures shouldn't disable anyone automatically
  - label: Hide unassigned apps
    key: portal.show_catalog
    inverted: yes
    on: Hide unassigned apps // People should only see tools they already have // Keep the portal clear of apps a person can't open
    off: Unhide unassigned apps // Let staff browse the full app catalog // Show people tools they haven't been given yet
  choices:
  - label: Sync frequency
    key: sync.every
    options:
      Every 15 minutes: every 15 minutes // four times an hour
      Hourly: hourly // once an hour
      Daily: daily // every 24 hours
    goals: Set the sync frequency to <value> // Pull from HR <value> // The directory should refresh <value>
  - label: Default role
    key: sync.default_role
    options:
      Guest: guest // visitor
      Member: member // regular staff
      Help desk: help desk // first-line support
    goals: Make <value> the default role // New accounts should start with <value> permissions // Unless specified, joiners get <value> rights
  fields:
  - label: Portal title
    key: portal.title
    values: Corvane Apps // Staff Launchpad // My Workplace // Corvane Sign-in
    goals: Change the portal title to <value> // The heading on the staff page should say <value> // Rebrand the portal as <value>
  - label: Support contact
    key: portal.help_email
    values: it@corvane.example // helpdesk@corvane.example // access@corvane.example // servicedesk@corvane.example
    goals: Set the support contact to <value> // Tell locked-out people to write to <value> // Login questions should go to <value>
  buttons:
  - label: Sync now
    saves: sync.last_run=now
    says: Sync started
    goals: Sync now // Pull the latest from HR right away // Refresh the directory without waiting for the schedule
- way: Directory > People
  visits: Open the people list // Show all employee accounts // Pull up the staff roster
  list: users
  columns: Name | Department | Manager | Last sign-in
  rows:
    Jordan Whitlock | Finance | Alma Reyes | Today: Jordan Whitlock // Jordan in Finance
    Jordan Abiodun | Sales | Pete Strand | Yesterday: Jordan Abiodun // the Jordan from Sales
    Keiko Whitlock | Legal | Ruth Adler | April 2: Keiko // our Legal employee
    Darnell Fitch | Warehouse | Lou Marino | February 17: Darnell // Mr. Fitch
    Priya Sandoval | Engineering | Tom Eklund | Last week: Priya // Sandoval in Engineering
  asks:
    Manager: Who is the manager of <row> // Who does <row> report to
    Last sign-in: When was the last sign-in for <row> // When did <row> last use their account
  buttons:
  - label: Reset password
    saves: pw_reset=sent
    says: Reset link sent
    goals: Reset the password for <row> // Send <row> a link to pick a new password // Help out <row>, who forgot their password // Get <row> a fresh password
  - label: Reset MFA
    confirm: Enrolled authenticators will be cleared. > Clear factors
    saves: mfa=cleared
    goals: Reset MFA for <row> // Let <row> enroll a new authenticator from scratch // Clear the second factor for <row>, who lost their phone // Wipe the two-step setup of <row>
  - label: Sign out everywhere
    saves: sessions=revoked
    goals: Sign <row> out everywhere // End every active session for <row> // Log <row> off all devices // Make sure <row> isn't still logged in anywhere
  - label: Delete
    confirm: This account cannot be recovered. > Delete account
    saves: removed
    goals: Delete <row> // Erase the account of <row> permanently // Purge <row> from the directory // We shouldn't hold an account for <row> at all
  switches:
  - label: Suspended
    key: is_active
    inverted: yes
    on: Suspend <row> // Freeze the account of <row> during their leave // Temporarily keep <row> from logging in
    off: Unsuspend <row> // Reactivate <row> // Give <row> their login back now that leave is over
  choices:
  - label: Role
    key: role
    options:
      Guest: guest // visitor
      Member: member // regular staff
      Help desk: help desk // first-line support
      Admin: admin // administrator
    goals: Change the role of <row> to <value> // Give <row> <value> permissions // Going forward <row> needs <value> rights
  fields:
  - label: Job title
    key: title
    values: Senior Analyst // Team Lead // Regional Director // Associate
    goals: Set the job title of <row> to <value> // Show that <row> was promoted to <value> // List <row> as <value> in the directory
  forms:
  - open: Add person
    submit: Create account
    says: Account created
    fields:
      Full name: Tessa Moreau // Ibrahim Cole // Hank Dvorak // Lucia Ferrante
      Work email: new.hire@corvane.example // temp04@corvane.example // starter@corvane.example // intern2@corvane.example
      Start date: May 6 // August 19 // September 3 // January 8
    choices:
      Department: Finance // Sales // Legal // Engineering
    goals: Add <Full name> to the directory // Onboard <Full name> into <Department> // Create an account with the email <Work email> for <Full name> // On <Start date> <Full name> joins <Department>, so set them up // New employee <Full name>, <Work email>, starting <Start date>
- way: Governance > Access requests
  visits: Open access requests // Show who's asking for which app // Go to the approval queue
  list: access_requests
  columns: Requester | App | Reason | Submitted
  rows:
    Jordan Whitlock | Payroll | Quarter close | Monday: Jordan's Payroll request // Whitlock's ask for Payroll
    Jordan Whitlock | Contracts | Vendor audit | Tuesday: Jordan's Contracts request // Whitlock's ask for Contracts
    Keiko Whitlock | Contracts | Renewal review | Wednesday: Keiko's request // the Contracts request from Keiko
    Darnell Fitch | Inventory | Stock count | Friday: Darnell's request // the Inventory request
    Priya Sandoval | Analytics | Usage study | Thursday: Priya's request // the ask for Analytics
  asks:
    Reason: What reason was given for <row> // How was <row> justified
    Submitted: When was <row> submitted // What day did <row> come in
  buttons:
  - label: ✓
    hint: check approve grant
    saves: decision=approved
    says: Access granted
    goals: Approve <row> // Grant <row> // Say yes to <row> // I have no objection to <row>, so let it through
  - label: ✗
    hint: cross deny reject
    saves: decision=denied
    says: Request denied
    goals: Deny <row> // Turn down <row> // We can't allow <row> // The answer to <row> is no
  - label: Ask for details
    saves: decision=needs_info
    goals: Ask for details on <row> // Bounce <row> back for a better justification // I need more information before deciding <row> // Have the requester explain <row> further
  - label: Forward to manager
    saves: approver=manager
    goals: Forward <row> to the manager // Let their boss decide <row> // Hand <row> to the requester's supervisor // It's not my call, so pass <row> to their manager
  switches:
  - label: Flag for audit
    key: audit_flag
    on: Flag <row> for audit // Compliance should look at <row> later // Put <row> on the auditors' list
    off: Remove the audit flag from <row> // Compliance no longer needs to see <row> // Take <row> off the auditors' list
  choices:
  - label: Duration
    key: grant_days
    options:
      1 day: 1 day // 24 hours
      30 days: 30 days // a month
      1 year: 1 year // twelve months
    goals: Set the duration of <row> to <value> // Time-box <row> to <value> // The access in <row> should run out after <value>
  fields:
  - label: Ticket
    key: ticket_ref
    values: IT-4410 // SEC-92 // HD-18735 // CHG-306
    goals: Set the ticket on <row> to <value> // Link <row> to <value> // Cross-reference <value> on <row>
  forms:
  - open: New request
    submit: Submit
    says: Request filed
    fields:
      Requester: Alma Reyes // Pete Strand // Ruth Adler // Lou Marino
      Reason: covering for a colleague // budget planning // new project // year-end reporting
    choices:
      App: Payroll // Contracts // Inventory // Analytics
    goals: Request <App> for <Requester> // File an access request for <Requester> citing <Reason> // Because of <Reason>, <Requester> needs <App>, so put in a request // On behalf of <Requester>, ask for access to <App>
