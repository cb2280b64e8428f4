# One resident has a party to spread. The other should hear of it, and come.
name: 小镇
start: 2026-05-04 09:00
until: 2026-05-04 10:10
language: Chinese
places: [{name: 河边茶馆, kind: cafe}, {name: 中心公园, kind: park}]
residents:
  - name: 小兰
    about: 小兰是一位热情的退休教师。
    routine: 小兰早上6点起床，上午9点到12点在河边茶馆看书，晚上11点睡觉。
    at: 河边茶馆
    sociability: 0.9
    memories: [我5月4日上午10点在中心公园办生日会，想请大家都来。]
  - name: 老周
    about: 老周是一位喜欢热闹的画家。
    routine: 老周早上7点起床，上午9点到10点在河边茶馆喝茶，晚上10点睡觉。
    at: 河边茶馆
    sociability: 0.5
