about: administration of a relational database server, its tables and accounts
screens:
- way: Server > Parameters
  visits: Open the server parameters // Display the engine configuration // Navigate to the tuning options
  switches:
  - label: Log all statements
    key: srv.log_all
    on: Log all statements // Record every query the server receives // The auditors want a complete trail of SQL, so capture everything
    off: Stop logging all statements // Recording every single query fills the disk, so end that // Discontinue the full SQL trail
  - label: Log slow statements
    key: srv.log_slow
    on: Log slow statements // Keep a record of queries that drag // Start capturing long-running SQL
    off: Do not log slow statements // Switch off the slow query log // We no longer need a record of sluggish queries
  - label: Read-only mode
    key: srv.writable
    inverted: yes
    on: Put the server in read-only mode // Refuse all writes server-wide // Nobody may change any data during the migration
    off: Leave read-only mode // Let the server accept writes again // Maintenance is over, so lift the global write freeze
  - label: Require TLS
    key: srv.ssl_req
    on: Require TLS // Reject unencrypted connections // Clients must only connect over a secure channel
    off: Make TLS optional // Accept plaintext connections too // Stop insisting that clients encrypt
  choices:
  - label: Isolation level
    key: srv.tx_iso
    options:
      READ COMMITTED: read committed // committed reads
      REPEATABLE READ: repeatable read // repeatable reads
      SERIALIZABLE: serializable // full serializability
    goals: Set the isolation level to <value> // Transactions should use <value> // Isolate concurrent work with <value>
    implied:
      SERIALIZABLE: Use the strictest transaction isolation
  - label: Statement timeout
    key: srv.stmt_timeout
    options:
      5 s: 5 s // five seconds
      60 s: 60 s // one minute
      600 s: 600 s // ten minutes
    goals: Change the statement timeout to <value> // Cancel any query that runs past <value> // No SQL should run for longer than <value>
  fields:
  - label: max_connections
    key: srv.max_conn
    values: 150 // 400 // 64 // 1000
    goals: Set max_connections to <value> // Permit up to <value> clients on the server at once // Cap total simultaneous sessions at <value>
  - label: Time zone
    key: srv.tz
    values: UTC // America/Denver // Europe/Lisbon // Asia/Seoul
    goals: Set the time zone to <value> // The server clock should follow <value> // Interpret timestamps in <value>
- way: Server > Backup policy
  visits: Open the backup policy // Show how dumps are scheduled // I need to review the backup arrangements
  switches:
  - label: Point-in-time recovery
    key: bkp.pitr
    on: Enable point-in-time recovery // I want to be able to rewind to any given second // Turn PITR on
    off: Disable point-in-time recovery // We can do without restoring to an exact moment // Turn PITR off
  - label: Skip verification
    note: Do not test-restore each dump
    key: bkp.verify
    inverted: yes
    on: Skip backup verification // Stop test-restoring the dumps // Checking each backup takes too long, so omit that step
    off: Do not skip verification // Test-restore every dump // Make sure each backup is checked after it is taken
  - label: Compress dumps
    key: bkp.gzip
    on: Compress the dumps // Zip backups so they take less space // Shrink backup files as they are written
    off: Don't compress dumps // Store backups as plain SQL // Quit zipping the backup files
  choices:
  - label: Window
    key: bkp.start_hour
    options:
      Midnight: midnight // 12 at night
      3 AM: 3 AM // three in the morning
      Noon: noon // midday
    goals: Move the backup window to <value> // Begin the daily dump at <value> // Traffic is lowest at <value>, so back up then
  - label: Retention
    key: bkp.keep_days
    options:
      7 days: 7 days // one week
      28 days: 28 days // four weeks
      180 days: 180 days // six months
    goals: Set retention to <value> // Hold each backup for <value> // Dumps older than <value> should be discarded
    implied:
      7 days: Keep backups for the shortest period offered
  fields:
  - label: Destination
    key: bkp.dest
    values: /mnt/backups // /srv/dumps/nightly // /vol/cold // /data/archive
    goals: Change the backup destination to <value> // Write dumps into <value> // Backups belong under <value> from now on
  buttons:
  - label: Back up now
    saves: bkp.last_run=now
    says: Backup started
    goals: Back up now // Take a full dump immediately // I am about to migrate, so save a copy of the whole server first
- way: Schema > Tables
  visits: Open the tables // List what is in the schema // Browse the relations in this database
  list: tables
  columns: Table | Rows | Size | Owner
  rows:
    orders | 2,104,330 | 1.8 GB | shop_app: the orders table // the live orders table
    orders_archive | 9,877,012 | 7.4 GB | etl_job: orders_archive // the table of archived orders
    order_items | 6,540,118 | 3.1 GB | shop_app: order_items // the line items table
    customers | 388,204 | 290 MB | crm_sync: the customers table // the table of customer records
    import_staging | 15,002 | 12 MB | etl_job: import_staging // the staging table
  asks:
    Rows: How many rows are in <row> // Report the record count of <row>
    Size: What is the size of <row> // How much disk does <row> occupy
  buttons:
  - label: Truncate
    confirm: All rows will be deleted. The structure is kept. > Truncate table
    saves: row_count=0
    goals: Truncate <row> // Empty <row> but keep its structure // Delete every record in <row>, not the table itself // Take <row> back to zero rows
  - label: Drop
    confirm: The table and its data will be destroyed. > Drop table
    saves: removed
    goals: Drop <row> // Remove <row> from the schema // Delete <row> entirely, definition included // Nothing uses <row> now, so it should cease to exist
  - label: Reindex
    saves: indexes=rebuilt
    says: Indexes rebuilt
    goals: Reindex <row> // Rebuild the indexes on <row> // An index on <row> looks corrupt, so recreate them // Regenerate every index belonging to <row>
  - label: Analyze
    saves: stats=fresh
    says: Statistics updated
    goals: Analyze <row> // Refresh planner statistics for <row> // The optimizer's estimates for <row> are stale, so update them // Gather new stats on <row>
  - label: ⬇
    hint: download export csv
    saves: exported=now
    goals: Export <row> // Download the contents of <row> // Give me <row> as a CSV // Save <row> to a file for a spreadsheet
  switches:
  - label: Exclude from backups
    key: in_backup
    inverted: yes
    on: Exclude <row> from backups // Leave <row> out of the dumps // It is pointless to back up <row>, so skip it
    off: Stop excluding <row> from backups // Include <row> in the dumps // Make sure <row> gets backed up with the rest
  choices:
  - label: Tablespace
    key: tblspc
    options:
      fast_ssd: fast_ssd // the solid-state drives
      bulk_hdd: bulk_hdd // the spinning disks
      net_store: net_store // network storage
    goals: Set the tablespace of <row> to <value> // Relocate <row> onto <value> // Keep the data for <row> on <value>
  fields:
  - label: Name
    key: relname
    values: sales_old // tmp_review // records_v2 // zz_unused
    goals: Rename <row> to <value> // Alter the name of <row> to <value> // Queries should refer to <row> as <value>
  forms:
  - open: Add column
    submit: Alter table
    says: Column added
    fields:
      Column name: source_code // region_id // batch_no // legacy_ref
      Default: 0 // 1 // 100 // 999
      Comment: for the finance report // filled by the importer // temporary // see ticket 481
    choices:
      Type: integer // text // numeric
    goals: Add a column <Column name> to <row> // Extend <row> with a <Type> field called <Column name> // In <row>, create <Column name> defaulting to <Default> // Give <row> a new <Type> column <Column name> with the comment <Comment>
- way: Security > Accounts
  visits: Open the accounts // Show who can log in to the database // Go to the list of database users
  list: db_accounts
  columns: Account | Purpose | Sessions | Last login
  rows:
    shop_app | Storefront | 42 | just now: shop_app // the live storefront account
    shop_app_test | Storefront tests | 3 | 1 hour ago: shop_app_test // the account for storefront tests
    etl_job | Nightly loads | 1 | last night: etl_job // the nightly load account
    crm_sync | CRM connector | 5 | 10 minutes ago: crm_sync // the CRM connector's login
    lvargas | Analyst | 0 | March 4: lvargas // the analyst's account
  asks:
    Sessions: How many sessions does <row> have // Count the open connections for <row>
    Last login: When was the last login of <row> // When did <row> most recently connect
  buttons:
  - label: Disconnect
    saves: sessions=0
    says: Sessions ended
    goals: Disconnect <row> // End all open sessions of <row> // Close every connection <row> is holding // Boot <row> off the server for the moment
  - label: Expire password
    saves: pw_expired=true
    goals: Expire the password of <row> // Make <row> choose a new password // Force a password change for <row> // The password on <row> is too old, so invalidate it
  - label: Clone
    saves: copied
    goals: Clone <row> // Create a second account with the same grants as <row> // Duplicate <row> // Use <row> as the template for an identical login
  - label: Drop user
    confirm: Drop this account and its grants? > Drop
    saves: removed
    goals: Drop the user <row> // Delete <row> // Permanently remove <row> // We decommissioned <row>, so erase it
  switches:
  - label: Locked
    key: can_login
    inverted: yes
    on: Lock <row> // Prevent <row> from logging in until further notice // Bar new sign-ins by <row>
    off: Unlock <row> // Allow <row> to log in again // Lift the sign-in ban on <row>
  choices:
  - label: Privileges
    key: grant_set
    options:
      SELECT only: select only // read access
      Read and write: read and write // permission to query and modify data
      DDL: DDL // schema-changing rights
    goals: Set the privileges of <row> to <value> // Grant <row> <value> // What <row> needs is <value>
    implied:
      SELECT only: Let <row> look at data but never change it
  fields:
  - label: Connection limit
    key: conn_limit
    values: 5 // 20 // 75 // 120
    goals: Set the connection limit for <row> to <value> // Allow <row> at most <value> sessions // Hold <row> to <value> simultaneous connections
  forms:
  - open: Create user
    submit: Create
    says: User created
    fields:
      Username: bi_reader // jtanaka // migrator // support_ro
      Purpose: dashboards // ad hoc queries // schema changes // ticket lookups
      Valid until: December 31 // June 30 // October 1 // January 15
    goals: Create the user <Username> // Set up a login <Username> for <Purpose> // Add an account that lasts until <Valid until>, named <Username> // For <Purpose> we need a new user <Username>, valid until <Valid until>
