//! What stars and constellations are called.

use super::dice::Dice;

/// Short, so that they leave room for chips.
const STARS: &str = "Abeja Acebo Agua Aire Ajo Ala Alba Alga Ancla Apio Arce Arena Arpa Ave Avena \
    Bahía Barro Baya Beso Boj Bota Brasa Brezo Brisa Bruma Búho Cabo Cacao Cala Cardo Cedro Cielo \
    Cima Cobre Coco Coral Cuna Dalia Dardo Dátil Delta Dique Dulce Duna Ébano Eco Encina Eneldo \
    Erizo Espiga Faro Fiesta Flor Foca Fresa Fuego Gala Gamo Garza Gota Grano Grillo Haba Hada Haya \
    Heno Hielo Higo Hilo Hoja Humo Ibis Imán Iris Isla Jade Jara Jaspe Joya Junco Kiwi Koala Lago \
    Lana Laurel Lima Lince Lino Lirio Loma Loto Luna Luz Maíz Malva Mango Mar Menta Miel Mirlo Mora \
    Musgo Nabo Nácar Nardo Nido Nieve Nube Nuez Oasis Oca Ola Oliva Olmo Onda Ópalo Oro Palma Pan \
    Pera Perla Pino Plata Pluma Pozo Queso Quilla Rama Rayo Remo Río Risa Roble Roca Rocío Rosa Rubí \
    Sal Salvia Sauce Seda Selva Senda Seta Siesta Sol Taza Teja Tilo Tiza Torre Trébol Trigo Tuna \
    Umbra Urraca Uva Valle Vega Vela Vid Viento Yedra Yema Yuca Yunque Zarza Zafiro Zorro Zumo";
const FIGURES: &str = "Ancora Apis Asellus Bufo Calathus Campana Carota Castanea Clavis Cochlea \
    Cucurbita Erinaceus Felis Ficus Fungus Hirundo Lanterna Lutra Malum Milvus Mola Noctua Olla \
    Papilio Pirum Praesepe Rana Rota Scala Sciurus Solea Spica Talpa Testudo Tuba Vespa";
const COLORS: &str = "#7cc4ff #8fe3a8 #ffa45c #ff9ec7 #f2dc8a #6fe0dc #b9a2ff #ff8f7a";

pub(super) fn of_stars(dice: &mut Dice) -> Vec<&'static str> {
    dice.shuffled(STARS.split(' '))
}

/// Each with its colour.
pub(super) fn of_figures(dice: &mut Dice) -> Vec<(&'static str, &'static str)> {
    dice.shuffled(FIGURES.split(' ')).into_iter().zip(dice.shuffled(COLORS.split(' '))).collect()
}
