about: the admin pages of a home broadband router
screens:
- way: Network > Wireless
  visits: Open wireless settings // Wi-Fi config page, please // Get to where the radios are set up
  switches:
  - label: 2.4 GHz radio
    key: wl0.radio_en
    on: Enable the 2.4 GHz radio // Bring up the 2.4 band // My old printer only speaks 2.4, so broadcast on it
    off: Disable the 2.4 GHz radio // Take the 2.4 band down // Nothing here needs the lower band, shut it off
  - label: 5 GHz radio
    key: wl1.radio_en
    on: Enable the 5 GHz radio // Start transmitting on the higher band // Need 5 GHz back up
    off: Disable the 5 GHz radio // Kill the higher band // No more transmitting on 5 GHz
  - label: Hide SSID
    key: wl.ssid_bcast
    inverted: yes
    on: Hide the SSID // Stop advertising the network name // Neighbors shouldn't see us in their Wi-Fi list
    off: Unhide the SSID // Broadcast the network name // Make our Wi-Fi show up when people scan
  - label: Guest network
    note: Internet only, no LAN access
    key: wl.guest_en
    on: Guest network on // Give visitors their own Wi-Fi // Friends are coming, open the separate hotspot for them
    off: Guest network off // Close the visitors' Wi-Fi // Company's gone, so drop their hotspot
  choices:
  - label: Channel (2.4 GHz)
    key: wl0.chan
    options:
      Auto: auto // automatic selection
      Ch 1: channel 1 // channel one
      Ch 6: channel 6 // channel six
      Ch 11: channel 11 // channel eleven
    goals: Set 2.4 GHz to <value> // Too much interference, move to <value> // Wi-Fi should use <value>
    implied:
      Auto: Let the router pick its own channel
  - label: Tx power
    key: wl.txpwr
    options:
      Low: low // 25 percent
      Medium: medium // half
      High: high // full
    goals: Tx power to <value> // Transmit at <value> strength // Run the antennas on <value> output
    implied:
      High: Make the signal reach as far as it can
  fields:
  - label: SSID
    key: wl.ssid
    values: Burrow-Net // Apt4C // kowalski_home // Attic Signal
    goals: Set SSID to <value> // Rename the Wi-Fi <value> // Our network should appear as <value>
- way: Advanced > System
  visits: Go to the advanced system page // Show the router's maintenance options
  switches:
  - label: UPnP
    key: nat.upnp_en
    on: Enable UPnP // Let apps open their own ports // Allow automatic port mapping for games
    off: Disable UPnP // Apps must not open ports by themselves // Put a stop to automatic port mapping
  - label: Block WAN ping
    key: fw.icmp_reply
    inverted: yes
    on: Block WAN ping // Ignore echo requests from outside // Don't answer pings from the internet
    off: Unblock WAN ping // Reply to outside echo requests // My uptime monitor has to be able to ping the line
  - label: Status LEDs
    key: sys.leds
    on: Status LEDs on // Light up the front panel // I want the indicator lamps back
    off: Status LEDs off // Make the box go dark // The blinking keeps me awake, stop it
  choices:
  - label: FW update track
    key: sys.fw_track
    options:
      Stable: stable // production
      Beta: beta // pre-release
      Nightly: nightly // daily development
    goals: Switch the update track to <value> // Install <value> firmware from here on // Follow <value> builds
  - label: Log level
    key: sys.loglvl
    options:
      Error: error // errors only
      Warning: warning // warnings and up
      Info: info // informational
      Debug: debug
    goals: Log level <value> // Set syslog verbosity to <value> // Record events at <value>
    implied:
      Debug: Log as much detail as possible
  fields:
  - label: Primary DNS
    key: wan.dns1
    values: 192.0.2.53 // 198.51.100.8 // 203.0.113.21 // 192.0.2.200
    goals: Primary DNS should be <value> // Resolve names through <value> first // Use <value> as the main nameserver
  - label: NTP server
    key: sys.ntp_host
    values: time.example.net // ntp1.example.org // clock.example.com // tick.example.net
    goals: Set the NTP server to <value> // Sync the clock against <value> // Router time drifts, so take it from <value>
  buttons:
  - label: Reboot
    saves: sys.reboot=now
    says: Rebooting, allow two minutes
    goals: Reboot the router // Restart the box // Everything's crawling, power cycle the gateway
- way: Network > Clients
  visits: Open the client list // Show what's connected
  list: clients
  columns: Host | IP | Link | Usage
  rows:
    nora-laptop | 192.168.7.21 | 5 GHz | 38 GB: Nora's laptop // nora-laptop
    nora-phone | 192.168.7.22 | 5 GHz | 11 GB: Nora's phone // nora-phone
    eli-laptop | 192.168.7.34 | 2.4 GHz | 6 GB: Eli's laptop // eli-laptop
    eli-console | 192.168.7.35 | LAN 2 | 142 GB: Eli's console // the games machine
    den-tv | 192.168.7.50 | LAN 1 | 97 GB: the TV // den-tv // the television in the den
  asks:
    IP: IP of <row> // What address did <row> get
    Usage: What's the usage for <row> // How much data has <row> gone through
  buttons:
  - label: Disconnect
    saves: session=dropped
    says: Client may reconnect
    goals: Disconnect <row> // Drop the current session of <row> // Bump <row> off so it has to rejoin // Force <row> to reconnect
  - label: Ban
    confirm: Add this MAC to the deny list? > Ban
    saves: acl=deny
    goals: Ban <row> // Never let <row> on the network again // Put <row> on the deny list // Lock <row> out permanently
  - label: Reserve IP
    saves: dhcp_static=1
    says: Reservation added
    goals: Reserve the IP of <row> // Give <row> a static lease // The address of <row> keeps changing, pin it // <row> should always get the same address
  - label: WoL
    hint: wake on lan
    saves: wol_sent=now
    says: Magic packet sent
    goals: Send WoL to <row> // Wake <row> // <row> is asleep, bring it up remotely // Magic packet to <row>
  switches:
  - label: Content filter
    key: parental_en
    on: Content filter on for <row> // Keep adult sites off <row> // Apply parental controls to <row>
    off: Content filter off for <row> // Let <row> browse unrestricted // No more parental controls on <row>
  choices:
  - label: QoS
    key: qos_class
    options:
      High: high // top
      Normal: normal // regular
      Low: low // bottom
    goals: QoS <value> for <row> // Give <row> <value> priority // Traffic from <row> goes in the <value> queue
  fields:
  - label: Alias
    key: alias
    values: Upstairs unit // Loaner // Big Blue // Do not unplug
    goals: Alias <row> as <value> // Show <row> under the name <value> // Relabel <row> to <value>
  forms:
  - open: Add client manually
    submit: Add
    fields:
      Hostname: garage-pi // label-printer // nas-02 // e-reader
      MAC: 00-00-5E-00-53-1A // 00-00-5E-00-53-7C // 00-00-5E-00-53-B4 // 00-00-5E-00-53-E9
      IP: 192.168.7.60 // 192.168.7.75 // 192.168.7.88 // 192.168.7.101
    goals: Add client <Hostname>, MAC <MAC> // Register <MAC> at <IP> // New device <Hostname> on <IP> with hardware address <MAC> // Enter <Hostname> in the client table by hand
- way: Advanced > Port forwarding
  visits: Open port forwarding // List the inbound NAT rules
  list: fwd_rules
  columns: Rule | Ext. port | Target
  rows:
    NAS web | 8443 | 192.168.7.10: the NAS web rule // the forward on 8443
    NAS backup | 8730 | 192.168.7.10: the NAS backup rule // the forward on 8730
    Game server | 27100 | 192.168.7.35: the game server rule // port 27100
    Game voice | 27101 | 192.168.7.35: the game voice rule // the voice chat forward
    Home VPN | 51900 | 192.168.7.12: the VPN rule // the tunnel forward
  asks:
    Ext. port: Which external port does <row> use // Outside port number for <row>
    Target: What's the target of <row> // Which machine does <row> point at
  buttons:
  - label: ✕
    hint: close icon remove delete rule
    confirm: Delete rule? > OK
    saves: removed
    goals: Delete <row> // Scrap <row> for good // <row> is obsolete, remove it // Purge <row> from the table
  - label: Clone
    saves: copied
    goals: Clone <row> // Duplicate <row> // Need another entry like <row> // Copy <row> to a new line
  - label: ⤒
    hint: arrow move to top
    saves: order=first
    goals: Move <row> to the top // Evaluate <row> before the others // <row> goes first // Put <row> at the head of the table
  - label: Zero counters
    saves: hits=0
    says: Counters cleared
    goals: Zero the counters on <row> // Reset packet stats for <row> // Start the hit count of <row> afresh // Clear traffic figures for <row>
  switches:
  - label: Active
    key: en
    on: Activate <row> // Let traffic through <row> again // Bring <row> live
    off: Deactivate <row> // Suspend <row>, keep the entry // Nothing should pass through <row> for now
  - label: Log
    key: log_hits
    on: Log <row> // Record each connection on <row> // I want a trail of who uses <row>
    off: Don't log <row> // <row> is flooding syslog, quiet it // Quit recording connections on <row>
  choices:
  - label: Proto
    key: proto
    options:
      TCP: TCP only // just TCP
      UDP: UDP only // just UDP
      Both: both protocols // TCP and UDP
    goals: Set proto on <row> to <value> // <row> should carry <value> // Use <value> for <row>
  fields:
  - label: Comment
    key: descr
    values: temp until Sunday // ask Eli first // for offsite sync // review in June
    goals: Comment <value> on <row> // Annotate <row> with <value> // Description of <row> should say <value>
  forms:
  - open: New rule
    submit: Apply
    says: Rule applied
    fields:
      Name: Media box // Photo share // Dev site // Weather station
      Ext. port: 8096 // 2283 // 3080 // 9410
      Target: 192.168.7.14 // 192.168.7.40 // 192.168.7.66 // 192.168.7.90
    choices:
      Proto: TCP // UDP // Both
    goals: Forward <Ext. port> to <Target> // New rule <Name>, external port <Ext. port>, target <Target> // Send <Proto> traffic to <Target> when it arrives on <Ext. port> // Open <Ext. port> and call the rule <Name>
