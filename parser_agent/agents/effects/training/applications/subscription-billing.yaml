about: recurring billing back office for a software company, with plans and subscribers
screens:
- way: Configure > Dunning
  visits: Open the dunning config // Jump to where we handle failed payments
  switches:
  - label: Retry failed charges
    key: dunning.retryEnabled
    on: Retry failed charges // Take another shot when a card declines // We're losing revenue to one-off declines, so reattempt them
    off: Don't retry failed charges // One attempt per card and that's it // Stop hitting declined cards again
  - label: Card expiring email
    key: dunning.emails.expiring
    on: Enable the card expiring email // Warn customers before their card runs out // Give users a heads-up about a soon-to-expire card
    off: Disable the card expiring email // Stop warning people that their card is about to lapse // Nix the expiry heads-up
  - label: Card declined email
    key: dunning.emails.declined
    on: Enable the card declined email // Tell customers when a payment bounces // Users have no idea their charge failed, so notify them
    off: Disable the card declined email // Don't message anybody about a bounced payment // Keep quiet when a charge fails
  - label: Suppress MRR alerts
    key: dunning.mrrAlerts
    inverted: yes
    on: Suppress MRR alerts // Stop pinging the team about revenue at risk // The recurring revenue warnings are noise, mute them
    off: Stop suppressing MRR alerts // Ping the team about revenue at risk again // Unmute the recurring revenue warnings
  choices:
  - label: Max attempts
    key: dunning.maxAttempts
    options:
      2 attempts: 2 attempts // two tries
      4 attempts: 4 attempts // four tries
      8 attempts: 8 attempts // eight tries
    goals: Set the max to <value> // Give up on a card after <value> // Cap collection at <value>
    implied:
      8 attempts: Raise the attempt limit as high as it goes
  - label: After final failure
    key: dunning.terminalAction
    options:
      Cancel: cancel // terminate
      Pause: pause // suspend
      Downgrade: downgrade // demote
    goals: After final failure, <value> the subscription // When the last attempt bounces, <value> the account // Our policy for people who never pay is to <value> them
  fields:
  - label: Failure webhook
    key: dunning.hookUrl
    values: https://hooks.example/dunning // https://ops.example/declines // https://api.example/billing // https://crm.example/failed
    goals: Set the failure webhook to <value> // Post decline events to <value> // Our endpoint for bounced payments moved to <value>
- way: Configure > Checkout and portal
  visits: Go to checkout and portal // Show me the signup and self-service options
  switches:
  - label: Self-serve cancel
    key: portal.allowCancel
    on: Turn on self-serve cancel // Let customers leave without contacting us // Support is swamped with quit requests, so let users do it themselves
    off: Turn off self-serve cancel // Make people talk to us before they leave // Pull the cancel option from the customer portal
  - label: No card for trials
    key: checkout.trialNeedsCard
    inverted: yes
    on: Require no card for trials // Let people try us without payment details // The card form is killing trial signups, so skip it
    off: Ask for a card for trials // Collect payment details before anyone tries the product // No more cardless trials
  - label: Prorate plan changes
    key: checkout.prorate
    on: Prorate plan changes // Credit unused days when someone switches tiers // Mid-cycle upgrades should only cost the difference
    off: Stop prorating plan changes // No credit for unused days on a tier switch // Charge full price for mid-cycle upgrades
  choices:
  - label: Default trial
    key: checkout.trialDays
    options:
      7 days: 7 days // one week
      14 days: 14 days // two weeks
      30 days: 30 days // a month
    goals: Set the default trial to <value> // Unless a plan says otherwise, signups get <value> free // Our standard evaluation period should be <value>
  - label: Tax display
    key: checkout.taxMode
    options:
      Inclusive: tax inclusive // with tax baked in
      Exclusive: tax exclusive // before tax
      By region: by region // according to local custom
    goals: For tax display, go <value> // Show checkout prices <value> // Buyers should see amounts <value>
  fields:
  - label: Statement descriptor
    key: checkout.descriptor
    values: LOOMWORK APP // LMWK SOFTWARE // LOOMWORK SUB // LOOMWORK HQ
    goals: Change the statement descriptor to <value> // Charges should read <value> on bank statements // Nobody recognizes us on their card bill, so show <value>
  - label: Checkout headline
    key: checkout.headline
    values: You're almost in // Start shipping faster // One last step // Welcome aboard
    goals: Set the checkout headline to <value> // Put <value> at the top of the payment page // Greet buyers with <value>
  buttons:
  - label: Rotate portal link
    saves: portal.linkRotated=now
    says: New portal link generated
    goals: Rotate the portal link // Generate a fresh self-service URL // The portal address leaked, so swap it out
- way: Subscriptions
  visits: Open subscriptions // Show me who's paying us
  list: subscriptions
  columns: Customer | Product | MRR | Next bill
  rows:
    Fathom Robotics | Workspace | $1,440 | Aug 3: Fathom's Workspace subscription // the Workspace sub for Fathom Robotics
    Fathom Robotics | Analytics | $300 | Aug 18: Fathom's Analytics subscription // the Analytics sub for Fathom Robotics
    Pinecone Legal | Workspace | $216 | Aug 9: Pinecone Legal's subscription // the law firm's account
    Vela Health | Analytics | $750 | Aug 22: the Vela Health subscription // Vela's account
    Gritty Games | Workspace | $96 | Aug 27: the Gritty Games sub // the game studio's account
  asks:
    MRR: What's the MRR on <row> // How much does <row> bring in per month
    Next bill: When is the next bill for <row> // What date do we charge <row> again
  buttons:
  - label: Cancel now
    confirm: Cancel immediately? Access ends right away. > Cancel now
    saves: status=canceled
    says: Subscription canceled
    goals: Cancel <row> now // Shut down <row> effective immediately // End <row> today, don't wait for the term // Terminate <row> on the spot
  - label: Cancel at period end
    saves: status=nonRenewing
    says: Will not renew
    goals: Cancel <row> at period end // Let <row> run out and not renew // End <row> once the paid time is used up // Wind down <row> when this cycle closes
  - label: Pause
    saves: status=paused
    goals: Pause <row> // Put <row> on ice for a while // Freeze billing on <row> until they're back // Give <row> a temporary break
  - label: Refund last charge
    confirm: Refund the most recent payment in full? > Refund
    saves: lastCharge=refunded
    says: Refund issued
    goals: Refund the last charge on <row> // Give back the latest payment for <row> // We billed <row> by mistake, so return the money // Reverse the most recent payment on <row>
  switches:
  - label: Skip dunning
    key: dunningEnabled
    inverted: yes
    on: Skip dunning for <row> // Never chase <row> over failed payments // Exempt <row> from collection emails
    off: Stop skipping dunning for <row> // Chase <row> over failed payments like everybody else // End the collections exemption on <row>
  choices:
  - label: Billing cycle
    key: interval
    options:
      Monthly: monthly // every month
      Quarterly: quarterly // every quarter
      Annual: annually // once a year
    goals: Change the billing cycle so <row> pays <value> // Invoice <row> <value> // <row> should get charged <value> going forward
  fields:
  - label: Seats
    key: quantity
    values: 12 // 45 // 150 // 8
    goals: Set seats on <row> to <value> // <row> needs <value> licenses // Resize <row> to <value> users
  forms:
  - open: Issue credit
    submit: Apply credit
    says: Credit applied
    fields:
      Amount: $50 // $125 // $18 // $400
      Reason: July outage // Goodwill // Referral bonus // Unused seats
    goals: Issue a <Amount> credit on <row> // Credit <row> <Amount> for <Reason> // Because of <Reason>, put <Amount> on the balance of <row> // Give <row> account credit, amount <Amount>, reason <Reason>
- way: Catalog > Plans
  visits: Open the plan catalog // Pull up our pricing tiers
  list: plans
  columns: Plan | Interval | Price | Subscribers
  rows:
    Starter | Monthly | $12 | 1,904: Starter Monthly // the month-to-month Starter plan
    Starter | Yearly | $120 | 611: Starter Yearly // the annual Starter plan
    Growth | Monthly | $36 | 842: Growth Monthly // the month-to-month Growth plan
    Growth | Yearly | $360 | 397: Growth Yearly // the annual Growth plan
    Campus | Yearly | $48 | 73: the Campus plan // our education tier
  asks:
    Price: What's the price of <row> // How much do we charge for <row>
    Subscribers: How many subscribers does <row> have // Count the customers on <row>
  buttons:
  - label: Grandfather
    saves: state=legacy
    says: Closed to new signups
    goals: Grandfather <row> // Close <row> to new signups but keep current customers // Make <row> a legacy plan // Only existing users get to have <row> from now on
  - label: Duplicate
    saves: copied
    goals: Duplicate <row> // Spin up a copy of <row> // I want to experiment on a clone of <row>, so make one // Fork <row>
  - label: ★
    hint: star feature recommended icon
    saves: featured=true
    goals: Feature <row> // Badge <row> as recommended // Star <row> // Make <row> our highlighted pick
  - label: Delete
    confirm: Delete this plan? This can't be undone. > Delete plan
    saves: removed
    goals: Delete <row> // Nuke <row> // Erase <row> from the system entirely // <row> should never have existed, so remove it permanently
  switches:
  - label: Accepts coupons
    key: couponsAllowed
    on: Have <row> accept coupons // Let promo codes work on <row> // Open <row> up to discount codes
    off: Stop <row> from accepting coupons // No promo codes on <row> // Margins on <row> are too thin, so block discount codes
  choices:
  - label: Trial
    key: trialDays
    options:
      7 days: 7 days // one week
      14 days: 14 days // two weeks
      30 days: 30 days // a month
    goals: Set the trial on <row> to <value> // Let people try <row> free for <value> // <row> should come with <value> at no charge
  fields:
  - label: Display name
    key: displayName
    values: Essentials // Scale // Launchpad // Team Plus
    goals: Change the display name of <row> to <value> // Rebrand <row> as <value> // Marketing wants <row> called <value>
  forms:
  - open: New plan
    submit: Create plan
    says: Plan created
    fields:
      Name: Enterprise // Solo // Agency // Nonprofit
      Price: $99 // $6 // $240 // $19
      SKU: ENT-01 // SOLO-M // AGY-25 // NP-10
    choices:
      Interval: Monthly // Quarterly // Yearly
    goals: Create a plan named <Name> // Launch a <Name> tier at <Price>, billed <Interval> // Add plan <Name> with SKU <SKU> // We need a new <Price> offering under code <SKU>, call it <Name>
