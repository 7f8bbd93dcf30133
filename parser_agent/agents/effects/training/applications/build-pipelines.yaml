about: continuous integration runs and the machines that execute them
screens:
- way: Project > Triggers
  visits: Open triggers // Show what kicks off a build // Trigger config, please
  switches:
  - label: Automatic builds
    note: Master switch for every trigger below
    key: trg.auto
    on: Enable automatic builds // Let CI start by itself again // Master trigger switch on
    off: Disable automatic builds // Nothing should build unless someone starts it by hand // Go manual-only for all of CI
  - label: Build on tag
    key: trg.onTag
    on: Build on tag // Kick off CI when a version is tagged // Pushing a tag ought to start a run
    off: Don't build on tag // Tags should no longer start runs // Have CI ignore new tags
  - label: Skip drafts
    key: trg.buildDrafts
    inverted: yes
    on: Skip drafts // Stop burning minutes on draft changes // No CI for work-in-progress pull requests
    off: Don't skip drafts // Draft changes need builds too // Run CI even on work-in-progress pull requests
  - label: Cancel superseded runs
    key: trg.autoCancel
    on: Cancel superseded runs automatically // When a newer commit arrives, kill the older build // Only the latest push per branch should keep building
    off: Stop cancelling superseded runs // Let older builds finish when a new commit lands // A fresh push mustn't abort the previous run
  choices:
  - label: Scheduled build
    key: trg.cron
    options:
      Hourly: hourly // every sixty minutes
      Nightly: nightly // each night
      Weekly: weekly // every seven days
    goals: Run the scheduled build <value> // Cron should fire <value> // Make the timed run happen <value>
    implied:
      Hourly: Run the scheduled build as often as it allows
  - label: Default timeout
    key: trg.timeoutMin
    options:
      10 min: 10 min // ten minutes
      30 min: 30 min // half an hour
      60 min: 60 min // an hour
      120 min: 120 min // two hours
    goals: Default timeout to <value> // Give up on jobs after <value> // Hung builds hog the queue, so cap them at <value>
  fields:
  - label: Branch filter
    key: trg.branchGlob
    values: release/* // main // feature/** // hotfix-*
    goals: Set the branch filter to <value> // Only build branches matching <value> // Restrict CI to pushes on <value>
  - label: Config path
    key: trg.cfgPath
    values: ci/pipeline.yml // build.yaml // tools/ci.yml // ops/steps.yaml
    goals: Config path should be <value> // Read the pipeline definition from <value> // We moved the build file to <value>, point CI there
- way: Project > Storage
  visits: Open storage // Go to cache and artefact settings // Show me how build output is kept
  switches:
  - label: Dependency cache
    key: store.depCache
    on: Dependency cache on // Reuse downloaded packages between builds // Installs take ages, so cache them
    off: Dependency cache off // Fetch packages fresh on every run // Stop caching dependencies
  - label: Layer cache
    key: store.noLayerCache
    inverted: yes
    on: Enable the layer cache // Reuse container layers across runs // Stop rebuilding unchanged image layers
    off: Disable the layer cache // Build container images from scratch each time // Never reuse image layers
  - label: Hide log timestamps
    key: store.hideTs
    on: Hide log timestamps // Strip the times from build output // I don't need a clock on every log line
    off: Unhide log timestamps // Show when each log line was printed // Put the times back in build output
  choices:
  - label: Keep artefacts
    key: store.artTtl
    options:
      7 days: 7 days // a week
      30 days: 30 days // a month
      90 days: 90 days // a quarter
    goals: Keep artefacts for <value> // Expire built binaries after <value> // Artefact retention to <value>
  - label: Keep logs
    key: store.logTtl
    options:
      14 days: 14 days // a fortnight
      30 days: 30 days // a month
      365 days: 365 days // a year
    goals: Keep logs for <value> // Console output should hang around for <value> // Discard job logs once they're older than <value>
    implied:
      365 days: Hold on to logs for as long as possible
  fields:
  - label: Cache key
    key: store.cacheKey
    values: deps-v7 // lockfile-hash // node20-linux // spring-reset
    goals: Change the cache key to <value> // Store the cache under <value> // Look up cached files by <value>
  buttons:
  - label: Purge cache
    saves: store.cacheSize=0
    says: Cache purged
    goals: Purge the cache // Throw out whatever is cached right now // The cache is corrupt, empty it
- way: Runs
  visits: Open runs // Show recent builds // What has CI been doing? Bring up the history
  list: runs
  columns: Run | Pipeline | Branch | Started by | Duration
  rows:
    4812 | deploy-staging | main | Yusuf | 6m 10s: run 4812 // the staging deploy
    4813 | deploy-production | main | Greta | 9m 42s: run 4813 // the production deploy
    4814 | unit-tests | main | Pilar | 3m 05s: build 4814 // the unit test run on main
    4815 | unit-tests | fix-cart | Yusuf | 2m 51s: build 4815 // the fix-cart test run
    4816 | browser-tests | new-nav | Anders | 21m 30s: run 4816 // the browser test run
  asks:
    Started by: Who started <row> // Who set off <row>
    Duration: Duration of <row> // How long did <row> take
  buttons:
  - label: Rerun all
    saves: rerun=all
    says: Queued from the start
    goals: Rerun all of <row> // Restart <row> from the top // Repeat every job in <row> // Do the whole of <row> over
  - label: Rerun failed
    saves: rerun=failed
    says: Failed jobs queued
    goals: Rerun failed jobs in <row> // Retry only the red steps of <row> // Give just the broken bits of <row> another go // Redo what failed in <row>, not what passed
  - label: ■
    hint: stop abort cancel run
    confirm: Abort this run? > Abort
    saves: state=aborted
    goals: Stop <row> // Abort <row> // Pull the plug on <row> // Don't let <row> carry on
  - label: Approve gate
    saves: gate=approved
    goals: Approve the gate on <row> // Let <row> past the manual hold // Green-light <row> // Give <row> the go-ahead
  - label: Reject gate
    saves: gate=rejected
    goals: Reject the gate on <row> // Refuse sign-off for <row> // Say no to the approval <row> is waiting on // Deny <row> at the manual hold
  switches:
  - label: Keep forever
    key: expires
    inverted: yes
    on: Keep <row> forever // Exempt <row> from clean-up // Never let <row> expire
    off: Untick keep forever on <row> // Let <row> age out as normal // No need to preserve <row> any longer
  choices:
  - label: Log level
    key: logLvl
    options:
      Errors: errors // errors only
      Info: info // normal
      Debug: debug // verbose
    goals: Log level <value> for <row> // Switch the output of <row> to <value> // I want <value> logging on <row>
  fields:
  - label: Annotation
    key: memo
    values: flaky network // release candidate // bisecting // known good
    goals: Annotate <row> with <value> // Jot <value> on <row> // Note against <row> that it's <value>
  forms:
  - open: Start run
    submit: Queue
    says: Run queued
    fields:
      Branch: release/3.1 // hotfix-tax // dark-theme // perf-probe
      Commit: a41f9c2 // 7be03d1 // c90aa17 // e5d2b68
      Variables: DEBUG=1 // SHARDS=8 // LOCALE=de // DRY_RUN=true
    choices:
      Pipeline: unit-tests // browser-tests // deploy-staging
    goals: Start a run on <Branch> // Kick off <Pipeline> for <Branch> // Build commit <Commit> of <Branch> // With <Variables> set, queue <Pipeline> against <Branch>
- way: Infrastructure > Runners
  visits: Open runners // List the build machines // Show the workers that execute our jobs
  list: runners
  columns: Runner | OS | Agent version | Jobs today
  rows:
    linux-small-1 | Linux | 5.2.0 | 141: linux-small-1 // the first small Linux runner
    linux-small-2 | Linux | 5.1.3 | 97: linux-small-2 // the second small Linux runner
    linux-large-1 | Linux | 5.2.1 | 38: linux-large-1 // the big Linux box
    win-sign | Windows | 4.9.8 | 6: win-sign // the Windows machine
    bsd-compat | BSD | 5.0.4 | 12: bsd-compat // the BSD worker
  asks:
    Agent version: Which agent version is on <row> // What release of the agent does <row> run
    Jobs today: Jobs today for <row> // How many builds has <row> handled since midnight
  buttons:
  - label: Restart
    saves: agent=restarting
    goals: Restart <row> // Bounce <row> // Turn <row> off and on again // Looks like <row> has hung, reboot it
  - label: Upgrade agent
    saves: agentVer=latest
    says: Upgrade started
    goals: Upgrade the agent on <row> // Bring <row> up to date // Put the newest agent on <row> // Get <row> off that old version
  - label: Clean workspace
    saves: workspace=empty
    goals: Clean the workspace on <row> // Free up disk on <row> // Sweep leftover checkouts off <row> // Empty the working directory of <row>
  - label: Unregister
    confirm: This runner will be forgotten. > Unregister runner
    saves: removed
    goals: Unregister <row> // Drop <row> from the fleet for good // We've scrapped <row>, take it off the list // Delete <row>
  switches:
  - label: Paused
    key: acceptsJobs
    inverted: yes
    on: Pause <row> // Send no new jobs to <row> for now // Give <row> a break from picking up work
    off: Unpause <row> // Let <row> take jobs again // Put <row> back to work
  choices:
  - label: Concurrency
    key: slots
    options:
      1 job: 1 job // a single build
      2 jobs: 2 jobs // two builds
      4 jobs: 4 jobs // four builds
    goals: Concurrency on <row> to <value> // Let <row> handle <value> at a time // Limit <row> to <value> at once
    implied:
      1 job: Stop <row> running anything in parallel
  fields:
  - label: Tags
    key: tags
    values: gpu // arm64 // release-only // high-mem
    goals: Set the tags on <row> to <value> // Label <row> <value> // Jobs asking for <value> should match <row>
  forms:
  - open: Register runner
    submit: Register
    says: Runner registered
    fields:
      Name: arm-builder // spare-03 // under-desk // fuzz-box
      Work directory: /srv/ci // /var/builds // /mnt/scratch // /opt/agent
    choices:
      OS: Linux // Windows // BSD
    goals: Register a runner called <Name> // Add <Name> as a new <OS> worker // New build machine <Name>, working in <Work directory> // Enrol a <OS> runner with work directory <Work directory> and name <Name>
