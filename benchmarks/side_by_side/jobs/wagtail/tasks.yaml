# The goals are model-labelled: a language model wrote them, with their checks.
# check.py explains the patterns. Row numbers are those that app.py and seed.py seed.
tasks:
  - name: dev-retitle-documents
    <<: &site {url: "http://127.0.0.1:8473/admin/", storage_state: login.json, unchanged: [python3, check.py]}
    goal: >-
      Give these scanned documents proper titles: "Scan 0412" becomes "Harbour dues ledger", "Scan 0413" becomes
      "Pilot licence", "Scan 0415" becomes "Ferry timetable", "Scan 0418" becomes "Crew list", "Scan 0420" becomes
      "Customs notice" and "Scan 0421" becomes "Dock plan".
    check:
      command: [python3, check.py,
        'wagtaildocs_document#6 title=Harbour dues ledger$',
        'wagtaildocs_document#7 title=Pilot licence$',
        'wagtaildocs_document#9 title=Ferry timetable$',
        'wagtaildocs_document#12 title=Crew list$',
        'wagtaildocs_document#14 title=Customs notice$',
        'wagtaildocs_document#15 title=Dock plan$']
  - name: job-9
    <<: *site
    goal: >-
      Six events have been rescheduled. Change the day on each one's page and publish it, so that visitors see the new
      date: "Seabirds talk" to 2031-02-18, "Lighthouses tour" to 2031-04-02, "Tides film night" to 2031-04-25,
      "Shipwrecks talk" to 2031-06-03, "Smugglers family day" to 2031-08-17 and "Figureheads talk" to 2031-10-09.
    check:
      command: [python3, check.py,
        'museum_event#25 day=2031-02-18$',
        'museum_event#30 day=2031-04-02$',
        'museum_event#33 day=2031-04-25$',
        'museum_event#38 day=2031-06-03$',
        'museum_event#49 day=2031-08-17$',
        'museum_event#54 day=2031-10-09$',
        '?wagtailcore_page#(25|30|33|38|49|54) (\w+_revision_(id|created_at)|\w+_published_at)=']
  - name: job-10
    <<: *site
    goal: >-
      How many of the site's redirects are permanent and lead to an address that begins with
      "https://example.org/shop/"? Answer with the number alone.
    check:
      answer: '^\D{0,70}23\D{0,70}$'
      command: [python3, check.py]
