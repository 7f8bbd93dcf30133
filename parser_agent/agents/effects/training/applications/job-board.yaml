about: the employer side of a job board, with postings and applicants
screens:
- way: Account > Company page
  visits: Open the company page settings // Take me to where we edit our employer profile
  switches:
  - label: Public profile
    note: Job seekers can find and view your company page
    key: company.isPublic
    on: Turn on the public profile // Let job seekers find our company page // We're ready for the world to see our employer page
    off: Switch off the public profile // Make our company page private // Job seekers shouldn't be able to look our company up anymore
  - label: Hide employee reviews
    key: company.showReviews
    inverted: yes
    on: Hide employee reviews // Stop displaying what staff have written about us // Those ratings from ex-employees are hurting us, so keep them off the page
    off: Unhide employee reviews // Let visitors read what our staff say about us // Bring the staff ratings back to our page
  - label: Open applications
    note: Accept resumes that aren't tied to a posting
    key: company.acceptsSpeculative
    on: Enable open applications // Let people send a resume even when no job fits // Start taking speculative resumes
    off: Disable open applications // No more unsolicited resumes // People should only be able to apply to a specific posting
  choices:
  - label: Company size
    key: company.sizeBand
    options:
      1-10: 1-10 // ten or fewer
      11-50: 11-50 // between 11 and 50
      51-200: 51-200 // 51 to 200
      Over 200: over 200 // more than two hundred
    goals: Set the company size to <value> // Our headcount is <value> now, so update the page // Show that we employ <value> people
    implied:
      Over 200: Put us in the biggest headcount bracket
  - label: Industry
    key: company.sector
    options:
      Logistics: Logistics // freight and shipping
      Retail: Retail // retail trade
      Healthcare: Healthcare // the medical sector
      Software: Software // tech
    goals: Change our industry to <value> // List the company under <value> // We're really in <value>, so fix our sector
  fields:
  - label: Tagline
    key: company.tagline
    values: We move what matters // Good people, great routes // Grow with us // Delivering since 1987
    goals: Set the tagline to <value> // Our slogan should read <value> // Use <value> as the company motto
  - label: Website
    key: company.url
    values: harlowfreight.example // careers.harlow.example // www.hfl.example // joinharlow.example
    goals: Change the website to <value> // Link our company page to <value> // Our homepage has moved to <value>
- way: Account > Alerts
  visits: Go to the alert settings // Where do I control the emails I get? Show me
  switches:
  - label: All email alerts
    key: alerts.enabled
    on: Turn on all email alerts // Flip the master switch for alert emails on // Resume alert emails as a whole
    off: Turn off all email alerts // Stop every alert email you send me // My inbox is drowning, so kill alerts across the board
  - label: New applicant
    key: alerts.onApply
    on: Enable the new applicant alert // Email me when somebody applies // I keep missing fresh applications, so notify me of them
    off: Disable the new applicant alert // Quit emailing me when someone applies // I don't need to hear about incoming applications
  - label: Posting about to expire
    key: alerts.onExpiry
    on: Alert me when a posting is about to expire // Warn me before a job ad runs out // I want a heads-up when listings are near their end date
    off: Turn off the alert for postings about to expire // Drop the warnings about ads running out // Don't remind me when a listing is nearly over
  - label: Mute overnight
    key: alerts.sendAtNight
    inverted: yes
    on: Mute alerts overnight // Hold notifications while I'm asleep // No pings during the night, please
    off: Unmute overnight alerts // Let notifications through at night too // I work nights now, so lift the quiet hours
  choices:
  - label: Summary report
    key: alerts.summaryFreq
    options:
      Daily: daily // every day
      Weekly: weekly // once a week
      Monthly: monthly // once a month
    goals: Send the summary report <value> // I'd like the hiring recap <value> // Have the roundup arrive <value>
    implied:
      Monthly: Send the summary report as rarely as you can
  - label: Expiry warning
    key: alerts.expiryLeadDays
    options:
      1 day: 1 day // 24 hours
      3 days: 3 days // three days
      7 days: 7 days // a week
    goals: Set the expiry warning to <value> // Make the notice before an ad lapses <value> // The heads-up about ending listings should come <value> ahead
  fields:
  - label: Send alerts to
    key: alerts.recipient
    values: hiring@harlow.example // dana.ruiz@harlow.example // people-ops@harlow.example // talent@hfl.example
    goals: Send alerts to <value> // Route the notification emails to <value> // Use <value> as the inbox for alerts
  buttons:
  - label: Send sample
    saves: alerts.lastSample=now
    says: Sample alert is on its way
    goals: Send a sample alert // Email me an example so I can see what they look like // Test that notifications reach me
- way: Postings
  visits: Open our postings // Pull up the list of job ads
  list: postings
  columns: Title | Location | Pay | Closes
  rows:
    Warehouse Associate | Reno | $21/hr | May 3: the Warehouse Associate posting in Reno // the Reno warehouse associate ad
    Warehouse Associate | Tulsa | $19/hr | May 17: the Warehouse Associate posting in Tulsa // the Tulsa job
    Warehouse Supervisor | Reno | $64,000 | May 10: the Warehouse Supervisor posting // the supervisor opening
    Route Planner | Boise | $58,000 | June 1: the Route Planner posting // the Boise listing
    Payroll Analyst | Denver | $71,000 | April 28: the Payroll Analyst posting // the payroll job in Denver
  asks:
    Pay: What does <row> pay // How much are we offering on <row>
    Closes: When does <row> close // What's the last day to apply to <row>
  buttons:
  - label: Pause
    saves: state=paused
    says: Posting paused
    goals: Pause <row> // Put <row> on hold for now // Take <row> offline temporarily // We need a breather from applicants, so suspend <row>
  - label: Mark filled
    confirm: Mark as filled? The posting will stop accepting applications. > Mark filled
    saves: state=filled
    goals: Mark <row> as filled // We hired someone for <row>, so record that // Show <row> as taken // Close out <row> as a successful hire
  - label: ⧉
    hint: copy icon duplicate
    saves: copied
    says: Draft copy created
    goals: Duplicate <row> // Make a copy of <row> // Clone <row> so I can reuse it // I need a second ad just like <row>
  - label: Delete
    confirm: Delete this posting and its stats? > Delete posting
    saves: removed
    goals: Delete <row> // Wipe <row> for good // Get rid of <row> permanently // <row> was posted by mistake, so erase it
  switches:
  - label: Featured
    key: isFeatured
    on: Feature <row> // Promote <row> to the top of search results // Nobody is seeing <row>, so give it the spotlight
    off: Unfeature <row> // Stop promoting <row> // <row> doesn't need top placement anymore
  - label: Hide pay
    key: payVisible
    inverted: yes
    on: Hide the pay on <row> // Keep the salary for <row> confidential // Candidates shouldn't see what <row> pays
    off: Unhide the pay on <row> // Display the wage on <row> // Be upfront about compensation in <row>
  choices:
  - label: Workplace
    key: workMode
    options:
      On-site: on-site // in-person
      Hybrid: hybrid // part home, part office
      Remote: remote // work-from-home
    goals: Set the workplace for <row> to <value> // Advertise <row> as <value> // <row> should be listed as a <value> role
  fields:
  - label: Title
    key: title
    values: Fulfillment Specialist // Operations Lead // Logistics Coordinator // Senior Associate
    goals: Change the title of <row> to <value> // Rename <row> to <value> // <row> should be headlined <value>
  forms:
  - open: Post a job
    submit: Publish
    says: Your job is live
    fields:
      Job title: Forklift Operator // Dispatcher // Fleet Mechanic // Customer Care Rep
      City: Omaha // Fresno // Spokane // El Paso
      Pay: $24/hr // $52,000 // $31/hr // $47,500
    choices:
      Job type: Full-time // Part-time // Seasonal
    goals: Post a job for a <Job title> // We're hiring a <Job title> in <City>, so put up an ad // Advertise a <Job type> <Job title> role paying <Pay> // New posting with city <City>, pay <Pay> and title <Job title>
- way: Applicants
  visits: Show me the applicants // I want to see who has applied
  list: applicants
  columns: Name | Applied for | Source | Experience
  rows:
    Marcus Bell | Route Planner | Referral | 6 years: Marcus Bell // the Route Planner candidate who was referred
    Marcus Beale | Payroll Analyst | Search | 2 years: Marcus Beale // the payroll candidate named Marcus
    Yuna Cho | Route Planner | Career fair | 4 years: Yuna Cho // the candidate from the career fair
    Tessa Okoro | Warehouse Supervisor | Newsletter | 9 years: Tessa Okoro // the supervisor candidate
    Diego Farr | Payroll Analyst | Agency | 11 years: Diego Farr // the applicant the agency sent
  asks:
    Experience: How much experience does <row> have // How long has <row> been in the field
    Applied for: Which job did <row> apply for // Tell me the role <row> is after
  buttons:
  - label: Shortlist
    saves: decision=shortlisted
    says: Added to shortlist
    goals: Shortlist <row> // Put <row> among the finalists // <row> made the cut // Keep <row> in the running as a top pick
  - label: Reject
    confirm: Send a rejection email to this applicant? > Reject and send
    saves: decision=rejected
    goals: Reject <row> // Turn <row> down // We're passing on <row> // Let <row> know we won't be moving forward
  - label: Request references
    saves: refsRequested=true
    says: Reference request sent
    goals: Request references from <row> // Ask <row> for people who can vouch for them // Have <row> send us former managers to call // We still need references for <row>, so ask
  - label: Archive
    saves: archived=true
    goals: Archive <row> // File <row> away without sending a decision // Move <row> to the archive // Tuck <row> out of sight but keep the record
  switches:
  - label: ★
    key: starred
    on: Star <row> // Add <row> to my favorites // Put a star next to <row>
    off: Unstar <row> // Drop <row> from my favorites // <row> shouldn't have a star anymore
  choices:
  - label: Recruiter
    key: ownerId
    options:
      Dana Ruiz: Dana Ruiz // Dana
      Phil Adeyemi: Phil Adeyemi // Phil
      Kim Sorensen: Kim Sorensen // Kim
    goals: Set the recruiter for <row> to <value> // Hand <row> over to <value> // <value> will look after <row> from here
  fields:
  - label: Private note
    key: privateNote
    values: Strong phone screen // Needs four weeks notice // Open to relocating // Asked about night shifts
    goals: Add the private note <value> to <row> // Jot down <value> for <row> // Leave the team a comment on <row> saying <value>
  forms:
  - open: Schedule interview
    submit: Send invite
    says: Invite sent
    fields:
      Date: May 6 // May 12 // April 30 // June 2
      Time: 9 am // 11.30 am // 2 pm // 4.15 pm
    choices:
      Format: Phone // Video // In person
    goals: Schedule an interview with <row> on <Date> // Invite <row> to interview at <Time> on <Date> // Set up a <Format> interview for <row>, date <Date> // Get <row> an interview on <Date> at <Time>, format <Format>
