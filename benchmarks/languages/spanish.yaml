# One resident has a party to spread. The other should hear of it, and come.
name: El pueblo
start: 2026-05-04 09:00
until: 2026-05-04 10:10
language: Spanish
places: [{name: Café Central, kind: cafe}, {name: Parque del Río, kind: park}]
residents:
  - name: Lucía Vega
    about: Lucía es una panadera jubilada y muy sociable.
    routine: Se levanta a las 7, lee en el Café Central de 9 a 12 y se acuesta a las 11.
    at: Café Central
    sociability: 0.9
    memories: ["Doy una fiesta en el Parque del Río hoy a las 10 de la mañana, y todos están invitados."]
  - name: Mateo Ruiz
    about: Mateo es un músico al que le encantan las fiestas.
    routine: Se levanta a las 8, escribe en el Café Central de 9 a 10 y se acuesta a medianoche.
    at: Café Central
    sociability: 0.5
