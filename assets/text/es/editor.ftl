## The bar

editor-untitled = Un mapa sin nombre
editor-modified = Aún sin guardar
editor-no-file = Al guardar se crea una copia entre tus mods
editor-new = Mapa nuevo
editor-open = Abrir un mapa…
editor-save = Guardar ({ -key-Save })
editor-save-as = Guardar como…
editor-revert = Volver al mapa guardado
editor-redo = Rehacer ({ -key-Redo })
editor-keys = Ratón y teclas ({ -key-Help })
editor-play = Jugar
editor-tool-select = Elegir ({ -key-SelectTool })
editor-tool-star = Estrellas ({ -key-StarTool })
editor-tool-link = Enlaces ({ -key-LinkTool })
editor-hint-touch = Toca una estrella o un enlace para cambiarlo. Arrastra una estrella para moverla.
editor-hint-select = Arrastra para mover. Doble clic añade una estrella. Mayús+arrastrar enlaza o selecciona varias.
editor-hint-star = Haz clic para añadir una estrella. { -key-Cancel } termina.
editor-hint-link-from = Haz clic en la estrella donde empieza el enlace.
editor-hint-link-to = Haz clic en una estrella para enlazarla, o en el vacío para crear otra. { -key-Cancel } la suelta.
editor-hint-jumps = Haz clic en las estrellas a las que puede llegar el salto. { -key-Cancel } termina.

## Forms. A field's key ends with its key in a map's file.

editor-tab-map = Mapa
editor-tab-donkey = Burro
editor-tab-rules = Reglas
editor-tab-mission = Misión
editor-tab-selection = Selección
editor-nothing-selected = Haz clic en una estrella o un enlace para editarlo, o muévete con las flechas. Pulsa { -key-AddStar } para crear una estrella.
editor-translate = Escribirlo en cada idioma
editor-name = Nombre
editor-color = Color
editor-size = { $stars ->
    [one] 1 estrella
    *[other] { $stars } estrellas
    }, { $links ->
    [one] 1 enlace
    *[other] { $links } enlaces
    }
editor-groups = Constelaciones
editor-chosen = Elegida
editor-unnamed = Número { $number }
editor-group-about = { $stars ->
    [one] Tiene 1 estrella.
    *[other] Tiene { $stars } estrellas.
    } Las nuevas se añaden a ella.
editor-add-group = Añadir
editor-delete-group = Eliminar

editor-star = Estrella
editor-label = Nombre
editor-start-here = Salir de aquí
editor-end-here = Llegar aquí
editor-amountOfEnergy = Energía que da
editor-timeToEat = Pasto que gasta
editor-researchTime = Tiempo y puntos
editor-energyPerResearchTime = Energía por unidad
editor-healthImpact = Cambio de salud
editor-ageImpact = Cambio de edad
editor-onArrive = Peligro o regalo al llegar
editor-hypergiant = Hipergigante, con salto
editor-jumpsTo = Su salto llega a cualquier estrella
editor-choose-jumps = Elegir en el mapa
editor-looks = Lugar y aspecto
editor-constellations = Constelación
editor-shared = También en
editor-x = Horizontal (x)
editor-y = Vertical (y)
editor-radius = Tamaño
editor-delete-star = Eliminar la estrella

editor-link = Enlace
editor-distance = Distancia
editor-follows = Tan largo como se dibuja
editor-blocked = Empieza bloqueado
editor-onCross = Peligro o regalo en cada cruce
editor-delete-link = Eliminar el enlace

editor-burroenergiaInicial = Energía
editor-estadoSalud = Salud
editor-pasto = Pasto, en kg
editor-startAge = Edad
editor-deathAge = Edad máxima
editor-donkey-about = Solo come con la salud por debajo de { $health }, así que las comidas importan más si empieza cansado y algo enfermo.

editor-preset = Base
editor-preset-classic = Clásicas
editor-preset-lifespan = Longevidad
editor-preset-course = Curso
editor-meals-and-limits = Comidas y límites
editor-jumps = Saltos
editor-unasked = Cuando come por su cuenta
editor-eatBelowEnergy = Come con energía bajo
editor-energyPerKgExcellent = Energía por kg: excelente
editor-energyPerKgGood = Energía por kg: buena
editor-energyPerKgBad = Energía por kg: mala
editor-energyPerKgDying = Energía por kg: moribundo
editor-switches = Opciones
editor-actsUnasked = Come e investiga por su cuenta
editor-jumpsLeaveGalaxy = Los saltos cambian de galaxia
editor-joinsTwins = Enlazar estrellas superpuestas
editor-prefersShortPlans = Desempata el plan más corto
editor-stayDuration = Cuánto se queda
editor-travel = Cada año luz cuesta
editor-energyPerDistance = Energía
editor-healthPerDistance = Salud
editor-grassPerDistance = Pasto
editor-agePerDistance = Años
editor-eatBelowHealth = Come con salud menor de
editor-hypergiantMealHealth = Salud en hipergigante
editor-starveBelowEnergy = Energía mínima sin pasto
editor-jumpEnergyFactor = Energía tras un salto ×
editor-jumpGrassFactor = Pasto tras un salto ×
editor-safetyMargin = Margen de seguridad
editor-diesOfAge = Muere de viejo
editor-reset-rules = Volver a las reglas base

editor-no-mission = Este es un mapa libre. Una misión le da una salida, un objetivo y medallas, y se vuela a mano.
editor-add-mission = Convertirlo en misión
editor-goal = Objetivo
editor-start = Salida
editor-destination = Llegada
editor-title = Título
editor-briefing = Instrucciones
editor-delete-mission = Convertirlo en mapa libre
editor-too-easy = ¿Demasiado fácil? Ir siempre a la más cercana gana el oro.

## Saving, and work that is not saved

editor-save-into = Guardar en una campaña…
editor-campaigns = Guardar en una campaña
editor-campaigns-need-mission = Una campaña se compone de misiones. Convierte antes este mapa en una, en la pestaña Misión.
editor-campaigns-about = La misión se guarda en el mod de la campaña, al final de su lista.
editor-new-campaign = Una campaña nueva
editor-begin-campaign = Empezarla con esta misión
editor-saved = Guardado en { $file }
editor-not-saved = No se pudo guardar { $file }: { $why }
editor-no-folder = No tienes carpeta de mods. Usa «Guardar como».
editor-replace = ¿Sobrescribir { $file }?
editor-replace-about = Con «Guardar como», en el menú, se conservan los dos.
editor-cancel = Cancelar
editor-save-anyway = Guardar de todos modos
editor-unsaved = Trabajo sin guardar
editor-unsaved-about = Se queda aquí hasta que lo guardes o lo descartes.
editor-unsaved-none = No hay ninguno en otros mapas.
editor-set-aside = Tus cambios se conservan en el menú del editor, en «Trabajo sin guardar».
editor-no-draft = Perderás tus cambios si sales sin guardar: { $why }
editor-draft-gone = Ese trabajo ya no está.
editor-draft-damaged = Este borrador está dañado: { $why }. Su archivo es { $path }.
editor-journey-ended = Los cambios afectan a cómo se juega el mapa, así que el viaje empieza de nuevo.
editor-refused = { $why } { $advice }
editor-too-large = El editor admite mapas de hasta { $most } estrellas. Edita este como texto y el juego seguirá los cambios.
editor-no-document = Este mapa lo creó un programa y no tiene texto que editar.
editor-broken-file = El archivo de este mapa ya no se puede cargar. Corrígelo antes como texto.

## On the play screen

editor-tweak = Cambiar esta estrella
editor-tweak-about = El archivo no cambia. Para guardar o deshacer esto, ve al editor.
editor-back = Editor ({ -key-Edit })
editor-back-unsaved = Editor, sin guardar ({ -key-Edit })

## Varias estrellas

does-several = Seleccionar varias estrellas; con la tecla, todas
does-several-by = Mayús+clic, Mayús+arrastrar desde el cielo
does-clipboard = Cortar, copiar, pegar estrellas
editor-hint-box = Arrastra un recuadro o haz clic en cada estrella. { -key-Cancel } termina.
editor-several = { $stars ->
    [one] 1 estrella
    *[other] { $stars } estrellas
    }
editor-several-about = Arrastra una para moverlas todas. Mayús+clic añade o quita una estrella.
editor-box = Seleccionar con un recuadro
editor-select-all = Seleccionar todo ({ -key-SelectAll })
editor-copy = Copiar ({ -key-Copy })
editor-paste = Pegar ({ -key-Paste })
editor-delete-stars = Eliminar las estrellas
editor-copied = { $stars ->
    [one] La estrella está
    *[other] { $stars } estrellas y sus enlaces están
    } en el portapapeles.
problem-edit-nothing-to-paste = No hay estrellas en el portapapeles.
advice-edit-nothing-to-paste = Copia antes algunas, o el texto de un mapa.

## Contadores y rasgos

editor-tab-mechanics = Contadores y rasgos
editor-counters-about = Un contador es un número que lleva consigo, como monedas o llaves.
editor-traits-about = Un rasgo hace de una estrella o un enlace un peaje, una puerta o un mercado. Defínelo aquí y márcalo en ellos.
editor-add-counter = Añadir un contador
editor-add-trait = Añadir un rasgo
editor-all-mechanics = Volver a la lista
editor-from-preset = Viene de las reglas base. Si lo cambias, pasa a ser del mapa.
editor-key = Clave en el archivo
editor-counter-start = Empieza en
editor-most = Como máximo
editor-terms = En cada tramo, o al llegar
editor-needs = Exige
editor-effect = Suma
editor-stock-energy = Energía
editor-stock-health = Salud
editor-stock-grass = Pasto
editor-stock-age = Edad
editor-offer = En una estrella, ofrece una acción
editor-players-see = Lo que ve el jugador
editor-about = Una frase sobre él
editor-icon = Icono
editor-undefine = Eliminarlo de todas partes
editor-traits = Rasgos
editor-oneWay = De un solo sentido
editor-reverse = Invertir el sentido
editor-goal-counter = Más { $name }
problem-edit-key-taken = Ya hay otro con la clave { $what }.
advice-edit-key-taken = Elige otra clave.
