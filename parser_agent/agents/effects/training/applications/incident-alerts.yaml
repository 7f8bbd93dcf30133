about: on-call paging, incidents and monitors for an operations team
screens:
- way: Me > Paging
  visits: Open my paging settings // Show me how I get woken up // Go to my contact preferences
  switches:
  - label: Voice call
    key: paging.voice
    on: Turn on voice calls // Ring me when I'm paged // I sleep through texts, so phone me
    off: Turn off voice calls // Stop ringing me // No more robot phoning me at three in the morning
  - label: SMS
    key: paging.sms
    on: Switch SMS on // Text me my pages // I want alerts as text messages
    off: Switch SMS off // Don't text me any more // Enough with the text messages
  - label: Override silent mode
    note: Pages sound even when the phone is muted
    key: paging.respect_dnd
    inverted: yes
    on: Override silent mode // Pages must make a noise even if my phone's muted // Break through do not disturb
    off: Don't override silent mode // If my phone's on mute, stay quiet // Respect do not disturb
  - label: Mute recovery notices
    key: paging.send_recovery
    inverted: yes
    on: Mute recovery notices // Don't bother telling me when things fix themselves // Spare me the all-clear messages
    off: Unmute recovery notices // Let me know when a service comes back // I do want the all-clear after all
  choices:
  - label: Ringtone
    key: paging.tone
    options:
      Klaxon: Klaxon // the horn
      Chime: Chime // the gentle bell
      Sonar: Sonar // the submarine ping
    goals: Change the ringtone to <value> // Wake me with <value> // Pages should sound like <value>
  - label: Shift reminder
    key: paging.shift_notice
    options:
      1 hour: 1 hour // sixty minutes
      12 hours: 12 hours // half a day
      2 days: 2 days // 48 hours
    goals: Set the shift reminder to <value> // Warn me <value> before I go on call // My rota keeps surprising me, give me <value> of notice
    implied:
      2 days: Tell me about my shifts as far ahead as you can
  fields:
  - label: Mobile
    key: paging.msisdn
    values: 07700 900412 // 07700 900868 // 555-0117 // 555-0163
    goals: Change my mobile to <value> // New phone, the number's <value> // Reach me on <value> from now on
  buttons:
  - label: Test page
    saves: paging.last_test=now
    says: Test page sent
    goals: Send me a test page // Check that alerts really get through to me // Buzz me with a dummy alert
- way: Team > Escalation
  visits: Open the escalation policy // Show what happens when nobody answers // Take me to the team's escalation rules
  switches:
  - label: Auto-escalate
    key: policy.escalate
    on: Enable auto-escalate // Pass unanswered pages up the chain // If the first responder's asleep, try the next person
    off: Disable auto-escalate // Unanswered pages should stay with the first responder // Stop passing alerts up the chain
  - label: Auto-resolve
    note: Close an incident when its monitor recovers
    key: policy.auto_close
    on: Enable auto-resolve // Let incidents close themselves on recovery // I'm tired of closing things that already healed, do it for me
    off: Disable auto-resolve // Only a human should close an incident // Keep incidents open even after the monitor goes green
  - label: Group duplicates
    key: policy.dedupe
    on: Group duplicates // Roll identical alerts into one incident // One outage shouldn't open forty incidents
    off: Stop grouping duplicates // Every alert gets an incident of its own // Don't bundle repeats together
  choices:
  - label: Escalate after
    key: policy.wait_min
    options:
      5 min: 5 min // five minutes
      15 min: 15 min // a quarter of an hour
      30 min: 30 min // half an hour
    goals: Escalate after <value> // Give the first responder <value> to answer // Wait <value> before trying the next person
    implied:
      5 min: Make the wait before escalation as short as it goes
  - label: Default severity
    key: policy.default_sev
    options:
      SEV1: SEV1 // critical
      SEV2: SEV2 // major
      SEV3: SEV3 // minor
    goals: Default severity should be <value> // Open new incidents as <value> // Assume <value> when an alert doesn't say how bad it is
  fields:
  - label: War room channel
    key: policy.channel
    values: ops-fire // incident-room // sre-live // all-hands-on-deck
    goals: Set the war room channel to <value> // Gather responders in <value> // Incident chat belongs in <value>
  - label: Last resort email
    key: policy.fallback_email
    values: cto@brindle.example // noc@brindle.example // duty-manager@brindle.example // sre-leads@brindle.example
    goals: Make <value> the last resort email // If absolutely nobody answers, write to <value> // Our fallback address is now <value>
- way: Incidents
  visits: Open incidents // Show me what's on fire // Bring up the current outages
  list: incidents
  columns: Incident | Service | Responder | Opened
  rows:
    High latency | Checkout | Niamh | 02.14: the checkout latency incident // the slow checkout alert
    High latency | Search | Kofi | 02.31: the search latency incident // the slow search alert
    Error rate above 5% | Checkout | Rhys | 03.02: the checkout errors incident // the error rate alert
    Disk nearly full | Reporting | Niamh | 23.48: the disk space incident // the Reporting alert
    Queue backlog | Mailer | Sunita | 06.20: the mailer backlog // the incident about the queue
  asks:
    Responder: Who's the responder on <row> // Who is dealing with <row>
    Opened: When was <row> opened // What time did <row> kick off
  buttons:
  - label: Ack
    saves: status=acknowledged
    says: Acknowledged
    goals: Ack <row> // Acknowledge <row> // Let them know I've seen <row> // I'm on <row>, mark it as picked up
  - label: Resolve
    saves: status=resolved
    says: Resolved
    goals: Resolve <row> // Close <row>, it's fixed // Mark <row> as over // We've sorted <row>
  - label: Escalate
    confirm: Page the next level now? > Page them
    saves: level=2
    goals: Escalate <row> // I'm out of my depth on <row>, get second line // Send <row> up the chain // Wake the next tier for <row>
  - label: 💤
    hint: snooze icon
    saves: snoozed=1h
    says: Snoozed for an hour
    goals: Snooze <row> // Hush <row> for an hour // Nag me about <row> later // Put <row> off for a bit
  switches:
  - label: Show on status page
    key: is_public
    on: Show <row> on the status page // Tell customers about <row> // Go public with <row>
    off: Take <row> off the status page // Keep <row> internal // Customers needn't see <row>
  choices:
  - label: Severity
    key: sev
    options:
      SEV1: SEV1 // critical
      SEV2: SEV2 // major
      SEV3: SEV3 // minor
    goals: Set severity on <row> to <value> // Reclassify <row> as <value> // Turns out <row> is <value>
    implied:
      SEV1: Give <row> the highest severity we have
  fields:
  - label: Root cause
    key: root_cause
    values: bad deploy // expired certificate // noisy neighbour // runaway cron job
    goals: Enter <value> as the root cause of <row> // Blame <row> on <value> // Record that <value> was behind <row>
  forms:
  - open: Declare incident
    submit: Declare
    says: Incident declared
    fields:
      Summary: Payments timing out // Images not loading // App crashes at launch // Emails arriving twice
      Service: Billing // Media // Mobile API // Accounts
      Impact: all customers // EU only // about one in ten // staff only
    choices:
      Severity: SEV1 // SEV2 // SEV3
    goals: Declare an incident, <Summary> // Raise a <Severity> for <Summary> // Open an incident on <Service> saying <Summary> // Report <Summary> as a new incident hitting <Impact>, service <Service> // New <Severity> with impact <Impact> and summary <Summary>
- way: Monitors
  visits: Go to monitors // List the health checks // Show everything we're keeping an eye on
  list: monitors
  columns: Monitor | Type | Owner | Uptime
  rows:
    Homepage (London) | HTTP | Web team | 99.98%: the London homepage monitor // the homepage check from London
    Homepage (Sydney) | HTTP | Edge team | 99.71%: the Sydney homepage monitor // the Australian homepage check
    Nightly backup | Heartbeat | Data team | 97.20%: the backup monitor // the nightly heartbeat
    Shop certificate | TLS | Security | 100%: the certificate monitor // the TLS check
    Warehouse VPN | Ping | Networks | 98.44%: the VPN monitor // the warehouse ping
  asks:
    Owner: Who owns <row> // Which team looks after <row>
    Uptime: What's the uptime on <row> // How much of the time has <row> been green
  buttons:
  - label: Check now
    saves: last_check=now
    goals: Run <row> now // Fire <row> straight away // Get a fresh result from <row> // Don't wait for the schedule, trigger <row>
  - label: Reset stats
    confirm: Erase the uptime history? > Reset
    saves: history=cleared
    goals: Reset the stats on <row> // Zero the uptime figures for <row> // Give <row> a clean slate // Forget the past results of <row>
  - label: ⧉
    hint: copy duplicate icon
    saves: copied
    goals: Duplicate <row> // Copy <row> // Set up another identical to <row> // I want two of <row>
  - label: Delete
    saves: removed
    says: Monitor deleted
    goals: Delete <row> // Scrap <row> // Remove <row> for good // Chuck <row> out, that system's long gone
  switches:
  - label: Silenced
    key: alerts_enabled
    inverted: yes
    on: Silence <row> // Stop <row> paging anyone // I'm fed up with <row> crying wolf, mute it
    off: Unsilence <row> // Let <row> page us again // We need to hear from <row> once more
  choices:
  - label: Interval
    key: every_sec
    options:
      30 s: 30 seconds // half a minute
      5 min: 5 min // five minutes
      1 h: hour // sixty minutes
    goals: Set the interval of <row> to every <value> // Run <row> every <value> // Once every <value> is right for <row>
  fields:
  - label: Runbook
    key: runbook_ref
    values: wiki/restart-web // RB-204 // docs/failover // ops handbook p12
    goals: Set the runbook for <row> to <value> // Point responders at <value> when <row> fires // The fix-it guide for <row> is <value>
  forms:
  - open: New monitor
    submit: Start monitoring
    says: Monitor created
    fields:
      Name: Blog // Partner API // Help centre // Image CDN
      Target: blog.brindle.example // api.brindle.example // help.brindle.example // img.brindle.example
    choices:
      Type: HTTP // Ping // TLS
    goals: Add a monitor for <Target> // Keep an eye on <Target> and call the check <Name> // Create a <Type> monitor named <Name> // New check <Name>, type <Type>, against <Target>
