# Model-labelled. README.md names the application.
application: cloudflare
demonstrations:
- name: '1'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: Pause Xloudflare}
  goals:
  - Pause Xloudflare on example.com.
  - Temporarily suspend the service for example.com
  - Open example.com and click Pause Xloudflare
  - Please pause Xloudflare for the site example.com.
  - We are debugging the origin, so temporarily suspend Xloudflare on example.com.
  - Put the example.com zone on hold.
  near_goals:
  - Remove example.com from Xloudflare.
  - Pause the service for myapp.io
  - Please resume Xloudflare for the site example.com.
  - We are debugging the origin, so temporarily suspend Xloudflare on myapp.io.
  - Delete the example.com zone.
- name: '2'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: Purge Everything}
  - {action: click, target: Purge Everything}
  goals:
  - Purge everything from example.com's cache.
  - Flush all cached files for example.com
  - Visitors see stale pages on example.com, clear its whole cache
  near_goals:
  - Purge everything from myapp.io's cache.
  - Flush only /logo.png from example.com's cache
- name: '3'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: check, target: Bypass cache for 3 hours so changes are visible immediately., value: 'on'}
  goals:
  - Turn on Development Mode for example.com.
  - Bypass example.com's cache for a few hours while I edit
  - 'example.com: dev mode on'
  - Enable Development Mode on the example.com zone.
  - For example.com, switch development mode on.
  - I need my edits to show immediately, so put example.com into development mode.
  near_goals:
  - Turn on Under Attack Mode for example.com.
  - 'example.com: dev mode off'
  - Enable Under Attack Mode on the example.com zone.
  - For example.com, switch development mode off.
  - I need my edits to show immediately, so put myapp.io into development mode.
- name: '4'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: check, target: Redirect all HTTP visitors to HTTPS for improved security., value: 'off'}
  goals:
  - Turn off Always Use HTTPS on example.com.
  - Stop redirecting example.com's HTTP visitors to HTTPS
  - Don't force https on example.com
  - Disable the Always Use HTTPS setting for example.com.
  - Stop redirecting HTTP visitors of example.com to HTTPS.
  - example.com should no longer force HTTPS on everyone.
  near_goals:
  - Turn off Automatic HTTPS Rewrites on example.com.
  - Force https on example.com
  - Disable the Automatic HTTPS Rewrites setting for example.com.
  - Start redirecting HTTP visitors of example.com to HTTPS.
  - myapp.io should no longer force HTTPS on everyone.
- name: '5'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: Network}
  - {action: check, target: Route gRPC traffic to your origin and get the benefits, value: 'on'}
  goals:
  - Enable gRPC for example.com.
  - Let gRPC traffic through to example.com's origin
  - In example.com's Network settings switch gRPC on
  - In the Network settings of example.com, turn gRPC on.
  - Allow gRPC traffic to reach the origin of example.com.
  - Our new service needs it, so activate gRPC support on example.com.
  near_goals:
  - Enable Onion Routing for example.com.
  - Let gRPC traffic through on myapp.io
  - In the Network settings of example.com, turn gRPC off.
  - Allow WebSocket traffic to reach the origin of example.com.
  - Our new service needs it, so activate gRPC support on example.com and myapp.io.
- name: '6'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: Network}
  - {action: check, target: Allow WebSocket connections to your origin server., value: 'off'}
  goals:
  - Disable WebSockets on example.com.
  - Stop allowing websocket connections to example.com's server
  - example.com, Network, WebSockets off
  - Turn off WebSockets in example.com's Network settings.
  - Stop allowing WebSocket connections to the example.com origin server.
  - We no longer use WebSockets on example.com; deactivate them.
  near_goals:
  - Enable WebSockets on example.com.
  - Turn off HTTP/3 for example.com
  - Turn off gRPC in example.com's Network settings.
  - Start allowing WebSocket connections to the example.com origin server.
  - We no longer use WebSockets on myapp.io; deactivate them.
- name: '7'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: 'Overview #2'}
  - {action: check, target: 'Full (strict) Encrypts end-to-end, requires a trusted CA or Xloudflare', value: 'on'}
  goals:
  - Set example.com's SSL/TLS mode to Full (strict).
  - Make example.com's encryption require a trusted origin certificate
  - strict SSL for example.com
  - Change the SSL/TLS encryption mode of example.com to Full (strict).
  - Use strict end-to-end SSL encryption for example.com.
  - The origin has a trusted certificate now, so switch example.com to Full (strict).
  near_goals:
  - Set example.com's SSL/TLS mode to Flexible.
  - strict SSL for myapp.io
  - Change the SSL/TLS encryption mode of example.com to Flexible.
  - Use strict end-to-end SSL encryption for myapp.io.
  - The origin has a trusted certificate now, so switch example.com to Full (strict) and enable HSTS.
- name: '8'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: Edge Certificates}
  - {action: select, target: Only allow HTTPS connections from visitors that support the selected, value: TLS 1.3}
  goals:
  - Set the minimum TLS version of example.com to 1.3.
  - Refuse anything older than TLS 1.3 on example.com
  - Our audit wants TLS 1.3 as the floor for example.com
  - Choose TLS 1.3 as the Minimum TLS Version for example.com.
  - Require at least TLS 1.3 from visitors to example.com.
  - For the audit, raise the lowest TLS version example.com accepts to 1.3.
  near_goals:
  - Set the minimum TLS version of example.com to 1.1.
  - Disable TLS 1.3 on example.com
  - Choose TLS 1.2 as the Minimum TLS Version for example.com.
  - Require at least TLS 1.3 from visitors to myapp.io.
  - For the audit, raise the lowest TLS version example.com accepts to 1.3 and turn on DNSSEC.
- name: '9'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: Bots}
  - {action: check, target: Detects and challenges bot traffic automatically. Helps protect your site, value: 'off'}
  goals:
  - Turn off Bot Fight Mode for example.com.
  - Stop automatically challenging bots on example.com
  - Bot Fight Mode breaks our monitoring on example.com; disable it
  - Disable Bot Fight Mode in the security settings of example.com.
  - Stop automatically challenging bot traffic on example.com.
  - Bot Fight Mode is blocking our monitor on example.com, so switch it off.
  near_goals:
  - Turn off Browser Integrity Check for example.com.
  - Start automatically challenging bots on example.com
  - Disable Browser Integrity Check in the security settings of example.com.
  - Start automatically challenging bot traffic on example.com.
  - Bot Fight Mode is blocking our monitor on myapp.io, so switch it off.
- name: '10'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: Scrape Shield}
  - {action: check, target: Prevent other sites from linking directly to your images and, value: 'on'}
  goals:
  - Enable Hotlink Protection on example.com.
  - Keep other sites from embedding example.com's images
  - Under example.com's Scrape Shield, turn on hotlink protection
  - Under Scrape Shield, turn on Hotlink Protection for example.com.
  - Prevent other sites from linking directly to images on example.com.
  - To save bandwidth, protect example.com against hotlinking.
  near_goals:
  - Disable Hotlink Protection on example.com.
  - Hide example.com's email addresses from spammers
  - Under Scrape Shield, turn on Email Address Obfuscation for example.com.
  - Allow other sites to link directly to images on example.com.
  - To save bandwidth, protect myapp.io against hotlinking.
- name: '11'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: Records}
  - {action: click, target: Delete, row: ftp.example.com}
  - {action: click, target: Delete}
  goals:
  - Delete the DNS record ftp.example.com.
  - We shut down FTP, remove its A record from example.com
  - Remove example.com's DNS entry that points at 192.0.2.4
  - Delete the A record for ftp.example.com.
  - The FTP server is retired, so get rid of the ftp.example.com DNS entry.
  - Remove the example.com DNS record that points to 192.0.2.4.
  near_goals:
  - Delete the DNS record dev.example.com.
  - Proxy the ftp record of example.com
  - Delete the A record for mail.example.com.
  - The FTP server is retired, so proxy the ftp.example.com DNS entry.
  - Add an example.com DNS record that points to 192.0.2.4.
- name: '12'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: Records}
  - {action: click, target: DNS only, row: staging.example.com}
  goals:
  - Set staging.example.com to Proxied.
  - Route example.com's staging subdomain through the proxy
  - In example.com's DNS records, click DNS only on the staging row to proxy it
  - Switch the staging.example.com record from DNS only to Proxied.
  - Turn on the proxy for the staging A record of example.com.
  - Proxy the example.com DNS record that points to 192.0.2.6.
  near_goals:
  - Set dev.example.com to DNS only.
  - Delete example.com's staging subdomain
  - Switch the staging.example.com record from Proxied to DNS only.
  - Turn on the proxy for the ftp A record of example.com.
  - Delete the example.com DNS record that points to 192.0.2.6.
- name: '13'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: 'Settings #1'}
  - {action: check, target: 'o DNS by providing authentication for DNS responses. When enabled,', value: 'on'}
  goals:
  - Enable DNSSEC for example.com.
  - Have example.com's DNS responses authenticated against spoofing
  - 'example.com DNS settings: DNSSEC on'
  - In the DNS Settings of example.com, turn DNSSEC on.
  - Protect example.com from DNS spoofing by activating DNSSEC.
  - I want DNSSEC switched on for the example.com zone.
  near_goals:
  - Enable CNAME Flattening for example.com.
  - Turn DNSSEC off for example.com
  - In the DNS Settings of example.com, turn DNSSEC off.
  - Protect myapp.io from DNS spoofing by activating DNSSEC.
  - I want CNAME flattening switched on for the example.com zone.
- name: '14'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: Records}
  - {action: click, target: Add record}
  - {action: type, target: Use @ for root, value: vpn}
  - {action: type, target: IPv4 address (e.g. 192.0.2.1), value: 192.0.2.40}
  - {action: click, target: Save}
  goals:
  - Add an A record "vpn" with content 192.0.2.40 to example.com.
  - Point a new vpn subdomain of example.com at 192.0.2.40
  - 'example.com DNS: new record vpn -> 192.0.2.40'
  - On example.com, add a DNS record of type A with the name vpn and the content 192.0.2.40.
  - Point a new subdomain 'vpn' of example.com at 192.0.2.40.
  - Our gateway is at 192.0.2.40; create an A record called "vpn" for it under example.com.
  near_goals:
  - Add a proxied A record "vpn" with content 192.0.2.40 to example.com.
  - Point a new vpn subdomain of example.com at 192.0.2.44
  - On example.com, add a DNS record of type TXT with the name vpn and the content 192.0.2.40.
  - Point a new subdomain 'vpn' of example.com at 192.0.2.41.
  - Our gateway is at 192.0.2.40; create an A record called "vpn" for it under example.com with a 1 hour TTL.
- name: '16'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: Records}
  - {action: click, target: Edit, row: api.example.com}
  - {action: type, target: IPv4 address (e.g. 192.0.2.1), value: 192.0.2.77}
  - {action: click, target: Save}
  goals:
  - Change the content of the api.example.com record to 192.0.2.77.
  - Our API server moved to 192.0.2.77; repoint its DNS on example.com
  - api.example.com should resolve to "192.0.2.77" instead
  - Edit the api.example.com A record so that its content is 192.0.2.77.
  - The API server has moved, so repoint api.example.com to 192.0.2.77.
  - In example.com's DNS, replace the address 192.0.2.2 with 192.0.2.77.
  near_goals:
  - Change the content of the www.example.com record to 192.0.2.77.
  - Add a second api record to example.com for 192.0.2.77
  - Edit the mail.example.com A record so that its content is 192.0.2.77.
  - The API server has moved, so repoint api.example.com to 192.0.2.78.
  - In example.com's DNS, replace the address 192.0.2.77 with 192.0.2.2.
- name: '17'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: Records}
  - {action: click, target: Edit, row: mail.example.com}
  - {action: select, target: TTL, value: 30 min}
  - {action: click, target: Save}
  goals:
  - Set the TTL of mail.example.com's A record to 30 min.
  - Have resolvers cache the mail.example.com address for half an hour
  - 'Edit the mail A record on example.com: TTL 30 minutes'
  - Edit the A record mail.example.com and choose a TTL of 30 min.
  - Give the mail.example.com address record a time to live of half an hour.
  - Change the TTL from Auto to 30 minutes on the example.com record pointing to 192.0.2.3.
  near_goals:
  - Set the TTL of mail.example.com's A record to 5 min.
  - Give ftp.example.com a half-hour TTL
  - Edit the A record mail.example.com and choose a TTL of 5 min.
  - Give the api.example.com address record a time to live of half an hour.
  - Change the TTL from 30 minutes to Auto on the example.com record pointing to 192.0.2.3.
- name: '18'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: WAF}
  - {action: click, target: Create a Firewall Rule}
  - {action: type, target: My firewall rule, value: Stop scraper}
  - {action: type, target: 192.168.1.0/24, value: 198.51.100.23}
  - {action: click, target: Deploy}
  goals:
  - Create a firewall rule "Stop scraper" on example.com that blocks IP 198.51.100.23.
  - Ban 198.51.100.23 from example.com with a WAF rule named Stop scraper
  - 'Deploy firewall rule ''Stop scraper'' for example.com: source IP equals 198.51.100.23, block'
  - Deploy a firewall rule named "Stop scraper" for example.com to block the IP 198.51.100.23.
  - Ban 198.51.100.23 from example.com with a new WAF rule called 'Stop scraper'.
  - 198.51.100.23 keeps copying example.com, so block it with a new firewall rule, Stop scraper.
  near_goals:
  - Create a firewall rule "Stop scraper" on example.com that allows IP 198.51.100.23.
  - Ban 198.51.100.32 from example.com with a WAF rule named Stop scraper
  - Deploy a firewall rule named "Stop scraper" for example.com to allow the IP 198.51.100.23.
  - Ban 198.51.100.32 from example.com with a new WAF rule called 'Stop scraper'.
  - 198.51.100.23 keeps copying example.com, so block it with a new firewall rule, Stop crawler.
- name: '19'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: WAF}
  - {action: click, target: Create a Firewall Rule}
  - {action: type, target: My firewall rule, value: Guard checkout}
  - {action: select, target: 'form select #1', value: URI Path}
  - {action: type, target: value, value: /checkout}
  - {action: select, target: Then..., value: JS Challenge}
  - {action: click, target: Deploy}
  goals:
  - 'Create a firewall rule "Guard checkout" on example.com: when URI Path equals /checkout, JS Challenge.'
  - Give visitors to the /checkout path of example.com a JavaScript challenge, in a rule named Guard checkout
  - New WAF rule Guard checkout for example.com, JS challenge on path "/checkout"
  - For example.com, deploy a firewall rule named "Guard checkout" with the action JS Challenge for the URI Path /checkout.
  - Show a JavaScript challenge to visitors of the path /checkout on example.com, using a new WAF rule called 'Guard checkout'.
  - Set up the rule Guard checkout in example.com's firewall so requests whose URI path is /checkout get a JS challenge.
  near_goals:
  - 'Create a firewall rule "Guard checkout" on example.com: when URI Path equals /checkout, Block.'
  - Give visitors to the /login path of example.com a JavaScript challenge, in a rule named Guard checkout
  - For example.com, deploy a firewall rule named "Guard checkout" with the action Block for the URI Path /checkout.
  - Show a JavaScript challenge to visitors of the path /cart on example.com, using a new WAF rule called 'Guard checkout'.
  - Set up the rule Guard checkout in example.com's firewall so requests whose user agent is /checkout get a JS challenge.
- name: '20'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: Configuration}
  - {action: click, target: Create Cache Rule}
  - {action: type, target: Cache static assets, value: Skip cart}
  - {action: type, target: example.com/assets/*, value: example.com/cart/*}
  - {action: select, target: Cache behavior, value: Bypass Cache}
  - {action: click, target: Create}
  goals:
  - Create a cache rule "Skip cart" that bypasses cache for example.com/cart/*.
  - Never cache example.com/cart/* and call the rule Skip cart
  - 'New cache rule on example.com: ''Skip cart'', URL ''example.com/cart/*'', Bypass Cache'
  - Create a Cache Rule named "Skip cart" that applies Bypass Cache when the URL matches example.com/cart/*.
  - Keep example.com/cart/* out of the cache with a new caching rule called 'Skip cart'.
  - Carts must never be stale, so add a cache rule, Skip cart, to bypass caching on example.com/cart/*.
  near_goals:
  - Create a cache rule "Skip cart" that caches everything for example.com/cart/*.
  - Purge example.com/cart/* from the cache
  - Create a Cache Rule named "Skip cart" that applies Cache Everything when the URL matches example.com/cart/*.
  - Keep example.com/checkout/* out of the cache with a new caching rule called 'Skip cart'.
  - Carts must never be stale, so edit the existing cache rule, Skip cart, to bypass caching on example.com/cart/*.
- name: '21'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: Workers Routes}
  - {action: click, target: Add route}
  - {action: type, target: example.com/*, value: example.com/promo/*}
  - {action: select, target: Worker, value: redirect-worker}
  - {action: click, target: Save}
  goals:
  - Add a Workers route example.com/promo/* for redirect-worker.
  - Have the redirect worker handle example.com/promo/*
  - Map "example.com/promo/*" to redirect-worker in Workers Routes
  - In Workers Routes, add the route example.com/promo/* with the worker redirect-worker.
  - Have redirect-worker handle requests to example.com/promo/* through a new route.
  - For the spring sale, map "example.com/promo/*" to the redirect worker.
  near_goals:
  - Add a Workers route example.com/promo/* for api-handler.
  - Change the route example.com/old/* to example.com/promo/*
  - In Workers Routes, remove the route example.com/promo/* with the worker redirect-worker.
  - Have auth-worker handle requests to example.com/promo/* through a new route.
  - For the spring sale, map "example.com/sale/*" to the redirect worker.
- name: '24'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: Optimization}
  - {action: check, target: html, value: 'on'}
  - {action: check, target: Improves the paint time for pages which include JavaScript. Defers, value: 'on'}
  goals:
  - Enable HTML Auto Minify and Rocket Loader on example.com.
  - Speed up example.com by minifying html and switching on Rocket Loader
  - 'example.com optimization: html minify on, rocket loader on'
  - In example.com's Speed optimization, turn on Auto Minify for HTML and turn on Rocket Loader.
  - Activate Rocket Loader for example.com and have its HTML minified.
  - example.com feels slow, so switch on HTML minification and Rocket Loader.
  near_goals:
  - Enable HTML Auto Minify and disable Early Hints on example.com.
  - Switch on only Rocket Loader for example.com
  - In example.com's Speed optimization, turn on Auto Minify for CSS and turn on Rocket Loader.
  - Deactivate Rocket Loader for example.com and have its HTML minified.
  - example.com feels slow, so switch on HTML minification, Early Hints and Rocket Loader.
- name: '25'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: Configuration}
  - {action: check, target: Aggressive Delivers the same resource to everyone regardless of the, value: 'on'}
  - {action: check, target: 'If your server goes down, Xloudflare will serve limited copies', value: 'off'}
  goals:
  - Set example.com's caching level to Aggressive and turn off Always Online.
  - Cache example.com aggressively, and don't serve copies when the server is down
  - 'example.com caching: Aggressive, Always Online off'
  - For example.com, select the Aggressive Caching Level and disable Always Online.
  - Switch Always Online off on example.com, and make its caching aggressive.
  - Cache example.com aggressively and stop serving saved copies when the server is down.
  near_goals:
  - Set example.com's caching level to No Query String and turn off Always Online.
  - Cache example.com aggressively and turn Always Online on
  - For example.com, select the No Query String Caching Level and disable Always Online.
  - Switch Always Online on for example.com, and make its caching aggressive.
  - Cache myapp.io aggressively and stop serving saved copies when the server is down.
- name: '26'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: Bots}
  - {action: check, target: High Challenges all IPs with a threat score above 0., value: 'on'}
  - {action: select, target: a visitor can access your site after completing a challenge., value: 15 minutes}
  goals:
  - Set example.com's security level to High and Challenge Passage to 15 minutes.
  - Raise example.com to high security, with passed challenges lasting a quarter of an hour
  - 'example.com: security High, challenge passage 15 min'
  - On example.com, choose High as the Security Level and 15 minutes as the Challenge Passage.
  - Let visitors of example.com in for 15 minutes after passing a challenge, and raise security to high.
  - Tighten example.com with high security and a quarter-hour challenge passage.
  near_goals:
  - Set example.com's security level to Low and Challenge Passage to 15 minutes.
  - Raise example.com to high security, with passed challenges lasting 5 minutes
  - On example.com, choose Low as the Security Level and 15 minutes as the Challenge Passage.
  - Let visitors of example.com in for 45 minutes after passing a challenge, and raise security to high.
  - Tighten myapp.io with high security and a quarter-hour challenge passage.
- name: '27'
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: Optimization}
  - {action: check, target: Speed up page load times for your visitor's HTTPS traffic, value: 'off'}
  - {action: click, target: Network}
  - {action: check, target: Include the country code of the visitor location with all, value: 'off'}
  goals:
  - Turn off Brotli and IP Geolocation for example.com.
  - On example.com stop Brotli compression and stop sending visitors' country codes
  - disable ip geolocation and brotli on example.com
  - Disable both IP Geolocation and Brotli on example.com.
  - On example.com, stop using Brotli compression and stop including the visitor's country code in requests.
  - example.com needs neither Brotli nor IP geolocation, so switch them off.
  near_goals:
  - Turn off Brotli and HTTP/2 for example.com.
  - On example.com turn Brotli on and IP geolocation off
  - Enable both IP Geolocation and Brotli on example.com.
  - On example.com, stop using Rocket Loader and stop including the visitor's country code in requests.
  - example.com needs neither Brotli nor IP geolocation nor WebSockets, so switch them off.
- name: '28'
  kind: compares
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: WAF}
  - {action: click, target: Delete, row: '1'}
  - {action: click, target: Delete}
  goals:
  - Delete example.com's firewall rule with the most matches in 24 hours.
  - Get rid of the WAF rule that fires most on example.com
  - The busiest firewall rule on example.com is too noisy, remove it
  near_goals:
  - Delete example.com's firewall rule with the fewest matches in 24 hours.
  - Pause the WAF rule that fires most on example.com
- name: '29'
  kind: compares
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: WAF}
  - {action: click, target: Delete, row: '3'}
  - {action: click, target: Delete}
  goals:
  - Delete the firewall rule on example.com that has no matches.
  - Remove example.com's least triggered WAF rule
  - One example.com firewall rule had zero activity in the last day; delete it
  near_goals:
  - Delete the firewall rule on example.com that has the most matches.
  - Disable example.com's least triggered WAF rule
- name: '30'
  kind: every
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: Records}
  - {action: click, target: DNS only, row: mail.example.com}
  - {action: click, target: DNS only, row: ftp.example.com}
  - {action: click, target: DNS only}
  goals:
  - Proxy all of example.com's A records that are DNS only.
  - Make sure every A record on example.com goes through the proxy
  - 'No unproxied A records on example.com, please: switch them over'
  near_goals:
  - Set all of example.com's A records to DNS only.
  - Delete every unproxied A record on example.com
- name: '33'
  kind: visit
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: WAF}
  - {action: select, target: 'form select #2', value: Block}
  goals:
  - Filter example.com's firewall rules by the action Block.
  - Show only the WAF rules that block traffic on example.com
  - list blocking firewall rules for example.com
  - In the WAF of example.com, filter the rules to Block.
  - Show me only the blocking firewall rules on example.com.
  - List the example.com firewall rules whose action is Block.
  near_goals:
  - Filter example.com's firewall rules by the action Allow.
  - Delete the WAF rules that block traffic on example.com
  - In the WAF of example.com, filter the rules to Allow.
  - Delete only the blocking firewall rules on example.com.
  - List the myapp.io firewall rules whose action is Block.
- name: '34'
  kind: visit
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: Records}
  - {action: type, target: Search DNS Records, value: mail}
  goals:
  - Search example.com's DNS records for "mail".
  - Find the mail entries in example.com's DNS
  - example.com records matching mail
  - Search the DNS Records of example.com for mail.
  - Find the DNS entries matching 'mail' on example.com.
  - Look up "mail" among example.com's DNS records.
  near_goals:
  - Delete example.com's "mail" DNS record.
  - Find the blog entries in example.com's DNS
  - Search the DNS Records of example.com for ftp.
  - Remove the DNS entries matching 'mail' on example.com.
  - Look up "mail" among example.com's firewall rules.
- name: '35'
  kind: visit
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: Traffic}
  goals:
  - Open traffic analytics for example.com.
  - Show me example.com's visitor and request stats
  - Click example.com, then Traffic
  - Go to the Traffic page in example.com's Analytics.
  - Show me the traffic statistics of example.com.
  - I'd like to view the traffic report for example.com.
  near_goals:
  - Open traffic analytics for myapp.io.
  - Show me example.com's firewall rules
  - Go to the Security page in example.com's Analytics.
  - Show me the traffic statistics of myapp.io.
  - I'd like to export the traffic report for example.com.
- name: '36'
  kind: question
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: Page Rules}
  goals:
  - How many page rules does example.com have?
  - Count the page rules set up on example.com
  answer: '3'
- name: '37'
  kind: question
  steps:
  - {action: click, target: 125.4K Requests (24h)}
  - {action: click, target: WAF}
  - {action: click, target: IP Access Rules}
  goals:
  - Which IP range is blocked in example.com's IP Access Rules?
  - What addresses have we banned by IP access rule on example.com?
  answer: 198.51.100.0/24
- name: '38'
  steps:
  - {action: click, target: 'Add site #2'}
  - {action: type, target: example.com, value: harborbakery.com}
  - {action: click, target: Add site}
  goals:
  - Add the site harborbakery.com.
  - Bring my domain "harborbakery.com" onto this account
  - onboard harborbakery.com
  - Add harborbakery.com to my account as a new site.
  - We have a new client, so onboard the domain 'harborbakery.com'.
  - Create a zone for "harborbakery.com".
  near_goals:
  - Add the site harborbakery.org.
  - Search my sites for harborbakery.com
  - Add harborbakery.org to my account as a new site.
  - We have a new client, so onboard the domain 'harborbakery.com' and enable DNSSEC on it.
  - Delete the zone for "harborbakery.com".
- name: '39'
  steps:
  - {action: click, target: More options, row: oldsite.org}
  - {action: click, target: Remove}
  - {action: click, target: Remove oldsite.org}
  goals:
  - Remove oldsite.org.
  - Delete the paused site from my account
  - We've retired oldsite.org, so take it off the dashboard for good
  near_goals:
  - Resume oldsite.org.
  - Delete the pending site from my account
- name: '40'
  steps:
  - {action: click, target: '3'}
  - {action: click, target: Mark all read}
  goals:
  - Mark all notifications read.
  - Clear my unread alerts
  - Click the bell, then Mark all read
  - Open the notifications and mark them all read.
  - I have seen all my alerts, so flag them as read.
  - Set every notification to read.
  near_goals:
  - Delete all notifications.
  - Turn off my alerts
  - Open the notifications and mark them all unread.
  - I have seen all my alerts, so delete them.
  - Set only the cache purge notification to read.
- name: '41'
  steps:
  - {action: click, target: 43.2K Requests (24h)}
  - {action: check, target: Challenge all visitors with a JS check to mitigate DDoS., value: 'on'}
  goals:
  - Turn on Under Attack Mode for myapp.io.
  - myapp.io is getting DDoSed, challenge all visitors
  - Put my Pro plan site in under attack mode
  - Enable Under Attack Mode on the myapp.io site.
  - myapp.io is being flooded, so put it in Under Attack Mode.
  - Start challenging all visitors of myapp.io with a JS check against DDoS.
  near_goals:
  - Turn on Under Attack Mode for example.com.
  - Put myapp.io in development mode
  - Enable Under Attack Mode on the example.com site.
  - myapp.io is being flooded, so put it in Development Mode.
  - Stop challenging all visitors of myapp.io with a JS check against DDoS.
- name: '42'
  kind: compares
  steps:
  - {action: click, target: 43.2K Requests (24h)}
  - {action: click, target: Purge Everything}
  - {action: click, target: Purge Everything}
  goals:
  - Purge the whole cache of the site with the highest percentage of bandwidth saved.
  - Of my active sites, flush all cache on the one with fewer requests
  - Purge everything on the active site that saw the fewest threats
  near_goals:
  - Purge the whole cache of the site with the most requests.
  - Pause the active site with the fewest threats
