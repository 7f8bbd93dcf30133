# From a web page to a desktop editor to a file. It needs Mousepad and the `desktop` extra:
#   xvfb-run -a dbus-run-session parser-agent flow run examples/flows/weather.yaml --yes
steps:
  - browse: site/weather.html
  - read: {what: the sky today, as: sky}
  - read: {what: the temperature today, as: temperature}
  - launch: mousepad --disable-server
  - enter: {text: "${sky}, ${temperature}", into: the text area}
  - open: the File menu
  - open: Save As
  - enter: {text: "${work}/weather.txt", into: Name}
  - open: the Save button
  - wait_for: weather.txt
  - shell: grep --fixed-strings -- ${sky} weather.txt
    as: saved
