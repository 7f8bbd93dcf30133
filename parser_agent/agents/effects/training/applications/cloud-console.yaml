about: virtual servers, storage buckets and spending at a cloud provider
screens:
- way: Account > Cost controls
  visits: Open cost controls // Take me to the budget page // I'd like to see where spending limits are managed
  switches:
  - label: Budget alerts
    note: Warn when actual spend crosses the threshold
    key: billing.budgetAlerts
    on: Enable budget alerts // Warn me once we've actually spent past the threshold // I want to be told when real charges cross the line
    off: Disable budget alerts // Stop warning me when actual spend passes the threshold // I no longer need a notice about money already spent
  - label: Forecast alerts
    note: Warn when projected spend will exceed the budget
    key: billing.forecastAlerts
    on: Enable forecast alerts // Give me a heads-up if we're on track to overspend // Notify me when the projection goes over budget
    off: Disable forecast alerts // The spending predictions are always wrong, so stop sending them // Don't warn me about projected overruns
  - label: Suppress paper invoices
    key: billing.mailPaper
    inverted: yes
    on: Suppress paper invoices // Go paperless // Please stop mailing printed bills to the office
    off: Stop suppressing paper invoices // Accounting wants hard copies of the bills again // Resume printed statements by mail
  choices:
  - label: Alert threshold
    key: billing.thresholdPct
    options:
      50 percent: 50 percent // half
      75 percent: 75 percent // three quarters
      90 percent: 90 percent // nine tenths
    goals: Set the alert threshold to <value> // Draw the warning line at <value> of the budget // The spend warning should trip at <value>
    implied:
      50 percent: Use the lowest alert threshold there is
  - label: Currency
    key: billing.currency
    options:
      USD: USD // US dollars
      EUR: EUR // euros
      JPY: JPY // yen
      GBP: GBP // pounds sterling
    goals: Change the currency to <value> // Bill us in <value> // We would prefer to pay in <value>
  fields:
  - label: Monthly budget
    key: billing.budget
    values: 2500 // 800 // 12000 // 4750
    goals: Set the monthly budget to <value> // We can afford <value> a month, so enter that // Finance approved <value> per month, please update our limit
  - label: PO number
    key: billing.poNumber
    values: PO-77120 // FY-CLOUD-04 // 4500981 // ENG-2291
    goals: Update the PO number to <value> // Print purchase order <value> on our bills // Invoices need to reference <value>
  buttons:
  - label: Download statement
    saves: billing.statementDownloaded=now
    says: Statement downloaded
    goals: Download the statement // Get me a copy of the latest bill // Save this month's charges as a file
- way: Project > Defaults
  visits: Go to the project defaults // Show what new resources start out with // Open the presets for this project
  switches:
  - label: Encrypt new disks
    key: defaults.diskEncryption
    on: Encrypt new disks // Future volumes must be protected at rest // Compliance wants encryption on any disk we create
    off: Don't encrypt new disks // Create volumes in the clear from now on // Drop at-rest encryption as the default
  - label: Assign public IP
    key: defaults.privateOnly
    inverted: yes
    on: Assign a public IP by default // New servers should be reachable from the internet // Hand each future machine an external address
    off: Stop assigning public IPs // Keep new servers on the private network only // Future machines shouldn't get an external address
  - label: Daily backups
    key: defaults.backups
    on: Make daily backups the default // Back up every new server automatically // Machines we launch from now on should get a nightly copy
    off: Turn off daily backups as a default // New servers don't need backing up // Launch future machines without the nightly copy
  - label: Disable telemetry agent
    key: defaults.noAgent
    on: Disable the telemetry agent // Leave the metrics collector off new machines // I don't want your monitoring software preinstalled
    off: Re-enable the telemetry agent // Preinstall the metrics collector // New machines should report usage metrics again
  choices:
  - label: Default region
    key: defaults.region
    options:
      us-west: us-west // the western US
      us-east: us-east // the East Coast
      eu-central: eu-central // central Europe
      ap-south: ap-south // South Asia
    goals: Set the default region to <value> // Put new resources in <value> unless told otherwise // Most customers are in <value>, so make that our home region
  - label: Default size
    key: defaults.machineType
    options:
      Small: small // 2 vCPUs
      Medium: medium // 4 vCPUs
      Large: large // 8 vCPUs
    goals: Change the default size to <value> // New servers should start at <value> // Preselect <value> whenever someone launches a machine
  fields:
  - label: Project name
    key: project.displayName
    values: Harborlight Prod // Sandbox 2 // Data Platform // Storefront
    goals: Change the project name to <value> // Call this project <value> // The project ought to be listed as <value>
- way: Compute > Instances
  visits: Open the instances page // List my virtual machines // Show me all our servers
  list: instances
  columns: Name | Region | Internal IP | Monthly cost
  rows:
    web-prod-1 | us-east | 10.0.1.14 | $62: web-prod-1 // the East Coast production web server
    web-prod-2 | eu-central | 10.2.1.9 | $68: web-prod-2 // the European web server
    web-staging | us-east | 10.0.4.21 | $19: web-staging // the staging machine
    queue-worker | us-west | 10.1.2.33 | $124: queue-worker // the VM that works the queue
    report-gen | ap-south | 10.3.0.7 | $41: report-gen // the reporting server
  asks:
    Internal IP: What is the internal IP of <row> // Find the private address for <row>
    Monthly cost: What's the monthly cost of <row> // How much are we paying for <row>
  buttons:
  - label: Stop
    saves: power=stopped
    says: Instance stopping
    goals: Stop <row> // Power down <row> but keep it // Shut <row> off for the weekend // Nobody is using <row> today, so halt it
  - label: ↻
    hint: reboot restart icon
    saves: power=rebooting
    goals: Reboot <row> // Power-cycle <row> // Please restart <row>, it's frozen // Take <row> down and bring it right back up
  - label: Terminate
    confirm: The instance and its boot disk will be destroyed. > Terminate instance
    saves: removed
    goals: Terminate <row> // Destroy <row> for good // Tear down <row>, disk included // We'll never need <row> again, so delete it
  - label: Snapshot
    saves: lastSnapshot=now
    says: Snapshot started
    goals: Snapshot <row> // Capture the disk of <row> as it is now // Make a one-time restore point for <row> // Save an image of <row> before I upgrade it
  switches:
  - label: Daily backups
    key: backupsOn
    on: Turn on daily backups for <row> // Back up <row> every night // I'd sleep better if <row> were copied each day
    off: Turn off daily backups for <row> // Quit backing up <row> // We don't need nightly copies of <row>
  choices:
  - label: Size
    key: machineType
    options:
      Small: small // 2 vCPUs
      Medium: medium // 4 vCPUs
      Large: large // 8 vCPUs
    goals: Resize <row> to <value> // Scale <row> to <value> // Go with <value> for <row>
    implied:
      Large: Make <row> as powerful as possible
      Small: Shrink <row> to the cheapest size
  fields:
  - label: Name
    key: name
    values: edge-01 // old-frontend // batch-east // canary
    goals: Rename <row> to <value> // Give <row> the name <value> // In the console, <row> should appear as <value>
  forms:
  - open: Launch instance
    submit: Launch
    says: Instance is starting
    fields:
      Name: cache-1 // search-node // demo-box // ml-trainer
      Disk GB: 40 // 100 // 250 // 500
      Cost center: marketing // research // support // CC-310
    choices:
      Region: us-west // us-east // eu-central
    goals: Launch an instance named <Name> // Spin up <Name> in <Region> // I need a server with <Disk GB> GB of disk, called <Name> // Provision a VM <Name> in <Region> and charge it to <Cost center>
- way: Storage > Buckets
  visits: Go to buckets // Open object storage // Let me see where our files are stored
  list: buckets
  columns: Bucket | Region | Objects | Used
  rows:
    customer-uploads | us-east | 1.2M | 840 GB: customer-uploads // the US uploads bucket
    customer-uploads-eu | eu-central | 310K | 205 GB: customer-uploads-eu // the European uploads bucket
    access-logs | us-west | 9.4M | 2.1 TB: access-logs // the log bucket
    site-assets | us-east | 4,820 | 6 GB: site-assets // the website assets bucket
    tmp-exports | ap-south | 77 | 900 MB: tmp-exports // the temporary exports bucket
  asks:
    Objects: How many objects are in <row> // Give me the file count for <row>
    Used: How much space is used by <row> // How big is <row>
  buttons:
  - label: Empty
    confirm: Delete every object? The bucket itself remains. > Empty bucket
    saves: objectCount=0
    goals: Empty <row> // Clear out the files in <row> but keep the bucket // Wipe only the contents of <row> // I want <row> still there with nothing in it
  - label: Delete
    confirm: Delete the bucket and release its name? > Delete bucket
    saves: removed
    goals: Delete <row> // Get rid of <row> altogether // Remove <row> from the project // There's no reason for <row> to exist now
  - label: Clone
    saves: copied
    goals: Clone <row> // Make a duplicate of <row> // Copy <row> to a new bucket // I'd like a twin of <row> for testing
  - label: Run inventory
    saves: inventory=queued
    says: Inventory queued
    goals: Run an inventory of <row> // Generate a manifest for <row> // Produce a report listing every file in <row> // Catalog what <row> holds
  switches:
  - label: Block public access
    key: isPublic
    inverted: yes
    on: Block public access to <row> // Outsiders must not be able to read <row> // Make <row> private
    off: Unblock public access on <row> // Let anyone download from <row> // Open <row> up to the internet
  - label: Versioning
    key: versioned
    on: Enable versioning on <row> // Keep old copies when files in <row> are overwritten // Start tracking file history in <row>
    off: Suspend versioning on <row> // Only keep the latest copy of each file in <row> // Stop saving earlier revisions in <row>
  choices:
  - label: Storage class
    key: tier
    options:
      Hot: hot // frequent-access
      Cool: cool // infrequent-access
      Vault: vault // long-term archive
    goals: Set the storage class of <row> to <value> // Move <row> to the <value> tier // Use <value> storage for <row>
  fields:
  - label: Owner tag
    key: tags.owner
    values: data-eng // web team // Marisol // finance
    goals: Set the owner tag on <row> to <value> // Record <value> as responsible for <row> // Tag <row> as belonging to <value>
  forms:
  - open: Create bucket
    submit: Create
    says: Bucket created
    fields:
      Bucket name: video-masters // invoices-archive // model-outputs // press-kit
      Quota: 50 GB // 1 TB // 300 GB // 5 TB
    choices:
      Region: us-west // eu-central // ap-south
    goals: Create a bucket called <Bucket name> // In <Region>, set up the bucket <Bucket name> // Add bucket <Bucket name> with a quota of <Quota> // I need <Quota> of object storage in <Region> under the name <Bucket name>
