about: a share dealing platform with holdings, working orders and a watchlist
screens:
- way: Account > Dealing
  visits: Open dealing preferences // Take me to the order ticket defaults
  switches:
  - label: Skip order preview
    key: deal.confirmTicket
    inverted: yes
    on: Skip the order preview // Fire trades off without a review step // The are-you-sure screen costs me fills, so bypass it
    off: Stop skipping the order preview // Let me check each trade before it's sent // I fat-fingered a trade, so bring back the review step
  - label: Extended hours
    key: deal.extHrs
    on: Enable extended hours // Let me trade pre-market and after the close // I want to deal outside the regular session
    off: Disable extended hours // Regular session only // No dealing before the open or after the bell
  - label: Fractional shares
    key: deal.fractional
    on: Allow fractional shares // Let me buy less than one share // I can't afford whole units, so permit slices
    off: Turn off fractional shares // Whole shares only // No more buying slices of stock
  - label: Stock lending
    key: deal.secLending
    on: Opt in to stock lending // Loan out my shares for a fee // Short sellers may borrow what I hold
    off: Opt out of stock lending // Nobody borrows my shares // Stop loaning out what I own
  choices:
  - label: Default TIF
    note: How long new orders stay open
    key: deal.defaultTif
    options:
      DAY: DAY // good for the day
      GTC: GTC // good till cancelled
      IOC: IOC // immediate or cancel
    goals: Default TIF to <value> // New orders should start as <value> // Make <value> my usual time in force
    implied:
      GTC: By default, keep new orders alive until I pull them
  - label: Lot matching
    key: deal.lotMethod
    options:
      FIFO: FIFO // first in, first out
      LIFO: LIFO // last in, first out
      Avg cost: average cost // pooled cost
    goals: Set lot matching to <value> // Work out my gains using <value> // Cost basis should be <value>
    implied:
      FIFO: Always treat my oldest shares as the ones sold first
  fields:
  - label: Max order value
    key: deal.maxNotional
    values: £5,000 // £12,500 // £800 // £40,000
    goals: Max order value <value> // Block any single trade above <value> // Never let me put more than <value> on one ticket
  - label: Default qty
    key: deal.defaultQty
    values: 100 // 25 // 500 // 10
    goals: Set default qty to <value> // Pre-fill tickets with <value> shares // My usual size is <value>, so start there
- way: Account > Market data
  visits: Go to market data // Show the quote and chart options
  switches:
  - label: Streaming quotes
    key: md.stream
    on: Turn on streaming quotes // Prices should tick live // I'm fed up refreshing for the latest price, so make it automatic
    off: Turn off streaming quotes // Stop prices updating by themselves // Static quotes will do
  - label: Level 2
    key: md.depth
    on: Enable Level 2 // Show the full order book // Give me market depth
    off: Drop Level 2 // Best bid and offer is all I need // Hide market depth
  - label: Hide P&L
    key: md.showPnl
    inverted: yes
    on: Hide P&L // Don't show my gains and losses // Seeing how far I'm down makes me panic, so cover it up
    off: Unhide P&L // Display profit and loss again // Let me see whether I'm up or down
  choices:
  - label: Chart type
    key: md.chartKind
    options:
      Candles: candles // candlesticks
      OHLC: OHLC // open-high-low-close bars
      Area: area // a shaded area
    goals: Chart type to <value> // Plot prices as <value> // I read graphs best as <value>
  - label: Chart range
    key: md.range
    options:
      1D: one day // 1D
      1M: one month // 1M
      1Y: one year // twelve months
      5Y: five years // 5Y
    goals: Set the chart range to <value> // Graphs should look back <value> // Show <value> of price history
  fields:
  - label: Benchmark
    key: md.benchmark
    values: ALB100 // WORLD50 // TECHX // SMALLCAP250
    goals: Use <value> as the benchmark // Compare my returns with <value> // I want to know if I'm beating <value>, so measure against it
  buttons:
  - label: Reset layout
    saves: md.layout=default
    says: Layout restored
    goals: Reset the layout // Put the panels back where they began // I've made a mess of my workspace, so restore it
- way: Portfolio > Holdings
  visits: Open holdings // Show what I own
  list: positions
  columns: Ticker | Name | Shares | Value
  rows:
    BRMA | Bramwell Mining A | 400 | £3,120: Bramwell Mining A // my BRMA position
    BRMB | Bramwell Mining B | 150 | £1,095: Bramwell Mining B // my BRMB position
    TDW | Tideway Renewables | 1,200 | £5,640: my Tideway holding // the renewables stock
    OSP | Osprey Pharma | 85 | £2,278: Osprey Pharma // my OSP stake
    KLN | Kiln Lane Brewing | 620 | £1,426: the brewery holding // Kiln Lane
  asks:
    Shares: How many shares are in <row> // What size is <row>
    Value: What's <row> worth // Current value of <row>
  buttons:
  - label: Sell all
    confirm: Sell the whole position at market? > Sell
    saves: position=closed
    says: Position closed
    goals: Sell all of <row> // Get me out of <row> completely // Liquidate <row> // Dump <row>, every last share
  - label: Sell half
    confirm: Sell 50% of the position at market? > Sell
    saves: position=halved
    goals: Sell half of <row> // Trim <row> by 50% // Halve <row> // Cash in one share in two of <row>
  - label: Tax voucher
    saves: voucher=requested
    says: Voucher requested
    goals: Request the tax voucher for <row> // My accountant needs the dividend certificate for <row> // Get me the tax paperwork on <row> // Order proof of dividend income from <row>
  - label: 📌
    hint: pin to top icon
    saves: pinned=true
    goals: Pin <row> // Keep <row> at the top // I want <row> listed first // Stick <row> above the rest
  switches:
  - label: DRIP
    note: Reinvest dividends
    key: drip
    on: Turn on DRIP for <row> // Reinvest the dividends from <row> // Payouts on <row> should buy more shares
    off: Turn off DRIP for <row> // Take dividends on <row> as cash // Stop ploughing income back into <row>
  choices:
  - label: Trailing stop
    key: trailPct
    options:
      5%: 5% // five per cent
      10%: 10% // ten per cent
      20%: 20% // twenty per cent
    goals: Trailing stop of <value> on <row> // Bail out of <row> if it falls <value> from its peak // Protect <row> with a <value> trail
  fields:
  - label: Alert price
    key: alertPx
    values: 820p // 455p // 2900p // 198p
    goals: Set the alert price on <row> to <value> // Ping me when <row> hits <value> // At <value>, I want to hear about <row>
  forms:
  - open: Transfer in
    submit: Start transfer
    says: Transfer requested
    fields:
      Ticker: HVN // QRTZ // MLDN // PXL
      Shares: 300 // 75 // 1500 // 48
      Current broker: Ashgrove Securities // Penny and Pound // Lomond Direct // Tern Invest
    goals: Transfer in <Shares> shares of <Ticker> // Bring my <Ticker> over from <Current broker> // <Current broker> holds <Shares> <Ticker> for me, so move them here // Start an inbound transfer for ticker <Ticker>
- way: Orders > Working
  visits: Open working orders // List my unfilled trades
  list: orders
  columns: Side | Stock | Qty | Limit
  rows:
    Buy | Tideway Renewables | 500 | 452p: the Tideway buy order // my bid for Tideway
    Sell | Tideway Renewables | 300 | 510p: the Tideway sell order // my offer to sell Tideway
    Buy | Norhaven Shipping | 220 | 1340p: the Norhaven order // my bid for the shipping stock
    Sell | Osprey Pharma | 40 | 2850p: the Osprey order // my pending pharma sale
    Buy | Quillon Software | 90 | 766p: the Quillon order // my pending software purchase
  asks:
    Limit: What's the limit on <row> // At what price is <row> set
    Qty: What quantity is <row> for // How many shares does <row> cover
  buttons:
  - label: Cxl
    hint: cancel order
    saves: status=cancelled
    says: Order cancelled
    goals: Cancel <row> // Pull <row> for good // Kill <row> // Changed my mind, withdraw <row>
  - label: Suspend
    saves: status=suspended
    goals: Suspend <row> // Park <row> for now // Put <row> on hold until I say // Pause <row> without cancelling it
  - label: To market
    confirm: Drop the limit and execute at the best available price? > Execute
    saves: type=market
    goals: Convert <row> to market // Fill <row> now at any price // I'm done waiting on <row>, just execute it // Take the going price for <row>
  - label: Clone
    saves: copied
    goals: Clone <row> // Place another just like <row> // Repeat <row> // Copy <row>
  switches:
  - label: AON
    note: All or none
    key: allowPartial
    inverted: yes
    on: Make <row> all or none // No partial fills on <row> // <row> must fill in one go
    off: Take AON off <row> // Accept partial fills on <row> // <row> can fill in pieces
  choices:
  - label: TIF
    key: tif
    options:
      DAY: DAY // good for the day
      GTC: GTC // good till cancelled
      IOC: IOC // immediate or cancel
    goals: Set TIF on <row> to <value> // Make <row> <value> // Time in force for <row> should be <value>
  fields:
  - label: Limit
    key: limitPx
    values: 460p // 1295p // 2775p // 740p
    goals: Change the limit on <row> to <value> // Reprice <row> at <value> // Work <row> at <value> instead
  forms:
  - open: New order
    submit: Place order
    says: Order working
    fields:
      Ticker: KLN // BRMA // HVN // QRTZ
      Qty: 250 // 60 // 1000 // 35
      Limit: 228p // 775p // 94p // 1610p
    choices:
      Side: Buy // Sell // Short
    goals: <Side> <Qty> <Ticker> at <Limit> // Place a <Side> order for <Qty> shares of <Ticker> // New ticket on <Ticker>, side <Side>, limit <Limit> // With a limit of <Limit>, I'd like to <Side> <Qty> of <Ticker>
